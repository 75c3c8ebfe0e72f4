id: PTO-AVS-FSU-FGES-EXEC-001
summary: FGES on ordinary values of both widths
instruction: FGES
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0xbfed5c1096ec3e49, a1: 0xc047d3f789e46e2b, a2: 0xbfed5c1094ec3e49, a3: 0xbfed5c1096ec7e49, a4: 0xbfeddc1096ec3e49, a5: 0xbfed5c1096ecbe49}
  run: |
    fges.fd a0, a1, ->t
    fges.fd a1, a0, ->t
    fges.fd a0, a0, ->t
    fges.fd a0, a2, ->t
    fges.fd a0, a3, ->u
    fges.fd a0, a4, ->u
    fges.fd a0, a5, ->u
  expect: {t: [0, 1, 0, 1], u: [1, 1, 1]}
- name: fs
  given: {a0: 0x40cfc20a, a1: 0x40c9b915, a2: 0x40cfc20b, a3: 0x40cfc24a, a4: 0x40c7c20a, a5: 0x40cfc22a}
  run: |
    fges.fs a0, a1, ->t
    fges.fs a1, a0, ->t
    fges.fs a0, a0, ->t
    fges.fs a0, a2, ->t
    fges.fs a0, a3, ->u
    fges.fs a0, a4, ->u
    fges.fs a0, a5, ->u
  expect: {t: [0, 1, 0, 1], u: [0, 1, 0]}
