name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    runs-on: ubuntu-latest
    timeout-minutes: 20
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v6
        with:
          node-version: 26
      - run: pnpm install --frozen-lockfile

      - name: Open or update the version pull request
        id: changesets
        uses: changesets/action@v2
        with:
          version-script: pnpm release:version
        env:
          GITHUB_TOKEN: ${{ github.token }}

      - name: Build
        id: build
        if: steps.changesets.outputs.has-changesets == 'false'
        run: |
          pnpm release:check
          pnpm build
          pnpm release:files

      - name: Publish and tag each new version
        if: steps.build.outcome == 'success'
        env:
          NODE_AUTH_TOKEN: ${{ secrets.NPM_TOKEN }}
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email 'github-actions[bot]@users.noreply.github.com'
          if [[ -n $NODE_AUTH_TOKEN ]]; then
            registry=$(pnpm config get registry)
            echo "${registry#https:}:_authToken=\${NODE_AUTH_TOKEN}" >> ~/.npmrc
            pnpm changeset publish
          fi
          pnpm changeset git-tag
          git push origin --tags

      - name: Attach the DSH tarball and the ZCode zip
        if: steps.build.outcome == 'success'
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          attach() {
            local tag notes=(--notes 'The first release.')
            tag=$(jq -r '.name + "@" + .version' "$1/package.json")
            if gh release view "$tag" >/dev/null 2>&1; then return; fi
            if [[ -f $1/CHANGELOG.md ]]; then notes=(--notes "$(awk '/^## /{ n++; next } n == 1' "$1/CHANGELOG.md")"); fi
            gh release create "$tag" "$2" --verify-tag --title "$tag" "${notes[@]}"
          }
          attach packages/dsh-bundle release/immune-dsh-bundle-*.tgz
          attach packages/zcode-hooks release/immune-zcode-*.zip
