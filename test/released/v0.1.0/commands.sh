# Each line runs by itself, in a copy of inputs/. A verb's help lists its flags and their choices.
gridwright --version

# Nonograms
gridwright nonogram solve --help
gridwright nonogram solve boat.json --from json --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-solve.json && cat nonogram-solve.json
gridwright nonogram solve boat.json
gridwright nonogram solve typo.txt --json
gridwright nonogram solve boat.json --max-work 1 --json
gridwright nonogram solve boat.json --to grid -o boat.grid
gridwright nonogram solve boat.json -o boat.pbm
gridwright nonogram solve - --json < toadstool.json
gridwright nonogram check --help
gridwright nonogram check boat.json --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-check.json && cat nonogram-check.json
gridwright nonogram check ambiguous.json --ambiguous --json
gridwright nonogram check boat.json toadstool.json ambiguous.json --jobs 2 --json
gridwright nonogram check boat.json --max-work 1 --json
gridwright nonogram count --help
gridwright nonogram count ambiguous.json --limit 5 --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-count.json && cat nonogram-count.json
gridwright nonogram count typo.txt --json
gridwright nonogram hint --help
gridwright nonogram hint boat.json --reveal cells --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-hint.json && cat nonogram-hint.json
gridwright nonogram hint boat.json --marks boat.grid --json
gridwright nonogram hint boat.json --max-work 1 --json
gridwright nonogram explain --help
gridwright nonogram explain boat.json --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-explain.json && cat nonogram-explain.json
gridwright nonogram explain boat.json -o steps.html && grep -q '<html' steps.html
gridwright nonogram explain boat.json --to pdf -o steps.pdf && grep -q ^%PDF steps.pdf
gridwright nonogram grade --help
gridwright nonogram grade boat.json --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-grade.json && cat nonogram-grade.json
gridwright nonogram grade ambiguous.json --json
gridwright nonogram generate --help
gridwright nonogram generate --size 6x5 --grade easy --colors 1 --count 1 --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-generate.json && cat nonogram-generate.json
gridwright nonogram generate --count 2 --seed 1 --to jsonl
gridwright nonogram draw --help
gridwright nonogram draw boat.json --solution --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-draw.json && cat nonogram-draw.json
gridwright nonogram draw boat.json --no-solution --to svg | grep -c '<svg'
gridwright nonogram draw boat.json --scale 4 -o boat.png
gridwright nonogram draw boat.json -o boat.pdf && grep -q ^%PDF boat.pdf
gridwright nonogram make --help
gridwright nonogram make boat.png --size 10x10 --colors 1 --threshold 0.5 --grade easy --title Boat --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-make.json && cat nonogram-make.json
gridwright nonogram make boat.png --json
gridwright nonogram repair --help
gridwright nonogram repair ambiguous.json --target unique --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-repair.json && cat nonogram-repair.json
gridwright nonogram repair ambiguous.json --json
gridwright nonogram repair ambiguous.json --givens --json
gridwright nonogram repair ambiguous.json --suggest --json
printf '########\n%.0s' {1..8} > lock.txt; gridwright nonogram repair ambiguous.json --lock lock.txt --json
gridwright nonogram book --help
gridwright nonogram book boat.json --title Book --order given --paper letter --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o letter.pdf
gridwright nonogram book boat.json toadstool.json -o book.pdf && grep -q ^%PDF book.pdf
gridwright nonogram book boat.json --font missing.ttf -o font.pdf
gridwright nonogram diagnose --help
gridwright nonogram diagnose boat.json --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-diagnose.json && cat nonogram-diagnose.json
gridwright nonogram diagnose typo.txt --json
gridwright nonogram verify --help
gridwright nonogram verify boat.json nonogram-solve.json --json --jobs 1 --force -o nonogram-verify.json && cat nonogram-verify.json
gridwright nonogram verify typo.txt boat.grid --json
gridwright nonogram convert --help
gridwright nonogram convert boat.json --title Ship --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o nonogram-convert.json && cat nonogram-convert.json
gridwright nonogram convert boat.pbm --from pbm --json
gridwright nonogram convert boat.json --to jsonl | gridwright nonogram check --from jsonl --json
gridwright nonogram convert boat.json --to non | gridwright nonogram check --from non --json
gridwright nonogram convert boat.json --to xml | gridwright nonogram check --from xml --json
gridwright nonogram convert boat.json --to g | gridwright nonogram check --from g --json
gridwright nonogram convert boat.json --to nin | gridwright nonogram check --from nin --json
gridwright nonogram convert boat.json --to clues | gridwright nonogram check --from clues --json
gridwright nonogram convert boat.json --to tournament | gridwright nonogram check --from tournament --json
gridwright nonogram convert boat.json --to pattern | gridwright nonogram check --from pattern --json
gridwright nonogram convert boat.json --to puzzlink | gridwright nonogram check --from puzzlink --json
gridwright nonogram convert boat.json --to grid | gridwright nonogram check --from grid --json
gridwright nonogram convert boat.json --to cnf | grep -c '^p cnf'

# Magic Board
gridwright magic-board solve --help
gridwright magic-board solve warm-up.txt --from grid --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o magic-board-solve.json && cat magic-board-solve.json
gridwright magic-board solve corner.txt --json
gridwright magic-board solve key.txt
gridwright magic-board strokes --help
gridwright magic-board strokes corner.txt --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o magic-board-strokes.json && cat magic-board-strokes.json
gridwright magic-board hint --help
gridwright magic-board hint warm-up.txt --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o magic-board-hint.json && cat magic-board-hint.json
gridwright magic-board hint warm-up.txt --marks magic-board-solve.json --json
gridwright magic-board verify --help
gridwright magic-board verify warm-up.txt magic-board-solve.json --json --jobs 1 --force -o magic-board-verify.json && cat magic-board-verify.json
gridwright magic-board verify corner.txt magic-board-solve.json --json
gridwright magic-board generate --help
gridwright magic-board generate --size 5x4 --diamonds 8 --count 1 --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o magic-board-generate.json && cat magic-board-generate.json
gridwright magic-board draw --help
gridwright magic-board draw warm-up.txt --solution --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o magic-board-draw.json && cat magic-board-draw.json
gridwright magic-board draw corner.txt --strokes --to svg | grep -c '<svg'
gridwright magic-board draw key.txt --no-solution -o key.pdf && grep -q ^%PDF key.pdf

# Interlock
gridwright interlock solve --help
gridwright interlock solve maze.txt --from grid --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o interlock-solve.json && cat interlock-solve.json
gridwright interlock solve three-locked.txt --json
gridwright interlock solve three-locked.txt --solid --json
gridwright interlock solve maze.txt --max-work 1 --json
gridwright interlock verify --help
gridwright interlock verify maze.txt interlock-solve.json --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o interlock-verify.json && cat interlock-verify.json
gridwright interlock verify three-locked.txt interlock-solve.json --solid --json
gridwright interlock generate --help
gridwright interlock generate --size 5x5 --pieces 2 --level 1 --count 1 --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o interlock-generate.json && cat interlock-generate.json
gridwright interlock generate --size 3x3x3 --pieces 3 --seed 1 --json
gridwright interlock draw --help
gridwright interlock draw maze.txt --solution --json --jobs 1 --timeout 60 --memory 500 --max-work 1000000000 --seed 1 --force -o interlock-draw.json && cat interlock-draw.json
gridwright interlock draw hook.txt --solid --to svg | grep -c '<svg'
gridwright interlock draw hook.txt --no-solution -o hook.pdf && grep -q ^%PDF hook.pdf

# Bad input and usage
gridwright nonogram solve missing.json --json
gridwright nonogram solve boat.json --no-such-flag
gridwright nonogram solve boat.json -o typo.txt
echo '{"rows": [[-1]], "columns": [[1]]}' | gridwright nonogram check --json
gridwright nonogram check ambiguous.json missing.json --json
gridwright nonogram generate --count 100000 --size 5x5 --json | true

# The studio
gridwright studio --help
exec 3< <(exec gridwright studio boat.json --port 0 --no-open); read -r address <&3; trap "kill $!" EXIT; node -e 'fetch(process.argv[1]).then((page) => console.log(`{"is": "${page.status},${page.headers.get("content-type").split(";")[0]}"}`))' "$address"
