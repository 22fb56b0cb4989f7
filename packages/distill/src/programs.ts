import { isScratch, isTestFile } from './files.ts'
import { stemOf } from './text.ts'

// What is known of common programs. One that is missing here is still compared, by its name and arguments.

const setOf = (names: string): Set<string> => new Set(names.split(' '))

/** Words that only start the real program. */
export const LAUNCHER =
  /^(?:npx(?: -y| --yes| --no-install| (?:-p|--package) \S+| --package=\S+)*|bunx|pnpx|uvx|corepack|xvfb-run(?: -a)?|winpty|(?:npm|pnpm|yarn|bundle|composer|carton|mise|asdf|rbenv|pyenv|opam|cabal|stack)(?: (?:--filter|-F|-C|--dir|-w|--workspace) \S+)? (?:exec|dlx|x)(?:(?: \S+@\S+)* --)?|(?:uv|poetry|pipenv|pdm|hatch|rye|pipx|pixi)(?: --?[\w-]+)* run(?: --(?:with|extra|group|python) \S+| --[\w-]+)*|(?:conda|mamba|micromamba) run(?: (?:-n|--name|-p) \S+)?|rustup run \S+|dotnet tool run|nix develop (?:-c|--command)|dotenv(?: -e \S+)? --|docker[ -]compose (?:exec|run)(?: -T| --rm)* \S+|(?:\S*[\\/])?(?:python[\d.]*|py)(?:\.exe)?(?: -[\d.]+| -[uBI])* -m)(?= \S)/

/** Programs whose first operand is a script. */
export const INTERPRETERS = setOf(
  'node nodejs nodemon tsx ts-node python py pypy ruby perl php sh bash zsh dash ksh pwsh powershell lua tclsh rscript java julia elixir',
)

/** Programs that run a project's own named tasks, and so can stand in for each other. */
export const TASK_RUNNERS = setOf(
  'npm pnpm yarn bun deno make gmake just task mise rake composer turbo nx lerna mvn mvnw gradle gradlew sbt ant tox nox invoke mix',
)

/** Programs with no subcommand, though their first operand may look like one. */
export const NO_VERB = setOf(
  'gcc g++ cc c++ clang clang++ javac rustc tsc eslint prettier pytest jest mocha mypy pyright flake8 runtests test pylint black rubocop rspec phpunit prove psql mysql sqlite curl wget mkdir touch chmod cp mv ln rm ls cat sed awk grep rg find tar cmake ctest',
)

/** Subcommands that are only a group of further subcommands. */
export const VERB_GROUPS =
  /^(?:gh \w+|docker (?:compose|buildx|image)|git (?:submodule|stash|worktree|remote|lfs|sparse-checkout)|go (?:mod|tool)|uv pip|dotnet (?:ef|tool)|prisma (?:migrate|db)|aws \S+)$/

/** Flags whose value could be taken for a subcommand or a script. */
export const VALUE_FLAGS: [tools: RegExp, flags: RegExp][] = [
  [
    /^/,
    /^(?:-[CcFf]|--(?:filter|prefix|workspace|cwd|dir|directory|file|config|manifest-path|project|env-file|tags))$/,
  ],
  [/^(?:tox|nox)$/, /^-[es]$/],
  [/^(?:node|tsx|ruby)$/, /^(?:-[rI]|--(?:require|import|loader))$/],
  [/^(?:python|php|perl|java)$/, /^-(?:[WXdI]|cp|classpath)$/],
  [/^(?:npm|mvnw?|gradlew?|go|pwsh|powershell)$/, /^-(?:[wpPx]|pl|tags|ExecutionPolicy)$/],
]

/** Flags that make an interpreter run the code in the next argument. */
export const INLINE_FLAGS = setOf('-c -e -E -p --eval --print -Command')

/** Programs that do one job, of which a project uses one. */
const RIVALS = [
  setOf('npm pnpm yarn bun'),
  setOf('pip uv poetry pipenv pdm conda'),
  setOf('jest vitest mocha'),
  setOf('mvn mvnw gradle gradlew'),
  setOf('docker podman'),
]

export function areRivals(one: string, other: string): boolean {
  return one !== other && RIVALS.some((group) => group.has(one) && group.has(other))
}

const LANGUAGES = [
  setOf('node npm pnpm yarn bun deno tsx ts-node tsc jest vitest mocha ava eslint playwright'),
  setOf('python pytest unittest tox nox uv poetry mypy ruff flake8'),
  setOf('cargo rustc'),
  setOf('go gotestsum golangci-lint'),
  setOf('java javac mvn mvnw gradle gradlew'),
  setOf('ruby rspec rake rails bundle rubocop'),
  setOf('php phpunit pest composer'),
  setOf('perl prove'),
]

/** False only when the programs are known to belong to different languages. */
export function sameLanguage(one: string, other: string): boolean {
  const [first, second] = [one, other].map((tool) => LANGUAGES.find((group) => group.has(tool)))
  return !first || !second || first === second
}

export const PACKAGE_MANAGERS = setOf(
  'npm pnpm yarn bun pip uv poetry pipenv pdm conda mamba micromamba pipx gem bundle composer cargo go dotnet apt apt-get apk dnf yum brew choco winget',
)

/** Programs for which `sudo` is the ordinary way. With others it leaves root's files in a person's folders. */
export const SYSTEM_TOOLS = setOf(
  'apt apt-get apk dnf yum pacman zypper dpkg systemctl service docker add-apt-repository',
)

export type Role = 'test' | 'lint' | 'typecheck' | 'format' | 'install' | 'build' | 'serve'

/** Matched against a subcommand or task, and then against the script's or program's name. */
const ROLES: [Role, RegExp][] = [
  ['typecheck', /^(?:type-?check|check[:-]types?|types|mypy|pyright|ty)$/],
  [
    'test',
    /(?:^|:)(?:run[_-]?)?(?:tests?|specs?|e2e)(?:$|[:-])|^(?:unit|integration)[:-]?tests?$|^(?:pytest|py\.test|unittest|nosetests|jest|vitest|mocha|ava|rspec|phpunit|pest|prove|ctest|nextest|gotestsum|bats|tox|invoke-pester)$/,
  ],
  [
    'format',
    /(?:^|[:-])(?:fmt|format|fix)(?:$|:)|^(?:prettier|black|isort|gofmt|gofumpt|goimports|rustfmt|perltidy|phpcbf|pint|spotless:?apply)$/,
  ],
  [
    'lint',
    /lint|^(?:vet|clippy|ruff|flake8|rubocop|phpcs|phpstan|shellcheck|perlcritic|staticcheck|biome|pre-commit|checkstyle)\b/,
  ],
  [
    'build',
    /(?:^|[:-])(?:build|compile|package|assemble|dist)(?:$|[:-])|^(?:tsc|gcc|g\+\+|cc|c\+\+|clang|clang\+\+|javac|rustc|ninja|scons|msbuild)$/,
  ],
  ['serve', /^(?:dev|start|serve|server|runserver|preview)(?:$|:)/],
]

export function roleOf(tool: string, task: string, script?: string): Role | undefined {
  if (/^(?:git|gh|docker|kubectl|systemctl|service)$/.test(tool)) return undefined
  const verb = task.split(' ').at(-1)!.toLowerCase()
  if (PACKAGE_MANAGERS.has(tool) && /^(?:ci|install|add|sync|restore|require|get)$/.test(verb)) return 'install'
  if (tool === 'yarn' && !verb) return 'install'
  const named = (name: string): Role | undefined => ROLES.find(([, pattern]) => pattern.test(name))?.[0]
  if (/^g?make$/.test(tool)) return verb === 'check' ? 'test' : verb === '' || verb === 'all' ? 'build' : named(verb)
  if (script && isTestFile(script) && /[\\/]/.test(script) && !isScratch(script)) return 'test'
  return named(verb) ?? named(script ? stemOf(script) : tool)
}
