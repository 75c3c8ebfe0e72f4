id: PTO-AVS-FSU-FGE-EXEC-001
summary: FGE on ordinary values of both widths
instruction: FGE
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x40100c0cdbfcc102, a1: 0x3fe006edb8654575, a2: 0x40100c0cdafcc102, a3: 0x40102c0cdbfcc102, a4: 0x40100c0cdbecc102, a5: 0x40100c0cdbfcc10a}
  run: |
    fge.fd a0, a1, ->t
    fge.fd a1, a0, ->t
    fge.fd a0, a0, ->t
    fge.fd a0, a2, ->t
    fge.fd a0, a3, ->u
    fge.fd a0, a4, ->u
    fge.fd a0, a5, ->u
  expect: {t: [1, 1, 0, 1], u: [0, 1, 0]}
- name: fs
  given: {a0: 0xc1a87cff, a1: 0xc24b6a44, a2: 0xc1a83cff, a3: 0xc1aa7cff, a4: 0xc1a97cff, a5: 0xc1a87dff}
  run: |
    fge.fs a0, a1, ->t
    fge.fs a1, a0, ->t
    fge.fs a0, a0, ->t
    fge.fs a0, a2, ->t
    fge.fs a0, a3, ->u
    fge.fs a0, a4, ->u
    fge.fs a0, a5, ->u
  expect: {t: [0, 1, 0, 1], u: [1, 1, 1]}
