id: PTO-AVS-FSU-FNES-EXEC-001
summary: FNES on ordinary values of both widths
instruction: FNES
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
expect: {t: [1, 0, 1, 1], u: [1, 1, 1]}
cases:
- name: fd
  given: {a0: 0x402741366786e450, a1: 0x404f2fe036f4ca9b, a2: 0x402741366786e451, a3: 0x402741366786e458, a4: 0x402741326786e450, a5: 0x403741366786e450}
  run: |
    fnes.fd a0, a1, ->t
    fnes.fd a1, a0, ->t
    fnes.fd a0, a0, ->t
    fnes.fd a0, a2, ->t
    fnes.fd a0, a3, ->u
    fnes.fd a0, a4, ->u
    fnes.fd a0, a5, ->u
- name: fs
  given: {a0: 0x3f6fe3fe, a1: 0x3f868446, a2: 0x3f6fe3fc, a3: 0x3f6fe7fe, a4: 0x3f2fe3fe, a5: 0x3f6ff3fe}
  run: |
    fnes.fs a0, a1, ->t
    fnes.fs a1, a0, ->t
    fnes.fs a0, a0, ->t
    fnes.fs a0, a2, ->t
    fnes.fs a0, a3, ->u
    fnes.fs a0, a4, ->u
    fnes.fs a0, a5, ->u
