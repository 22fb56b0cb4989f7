- insert:
    - id: immune
      name: '@immune/dsh-bundle'
