id: PTO-AVS-FSU-FEQS-EXEC-001
summary: FEQS on ordinary values of both widths
instruction: FEQS
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
expect: {t: [0, 1, 0, 0], u: [0, 0, 0]}
cases:
- name: fd
  given: {a0: 0x3fe38dd5d4472e72, a1: 0x4040ce6c8002b4c7, a2: 0x3fe38dd5d4672e72, a3: 0x3fe38d55d4472e72, a4: 0x3fe3cdd5d4472e72, a5: 0x3fe38dd5d447ae72}
  run: |
    feqs.fd a0, a1, ->t
    feqs.fd a1, a0, ->t
    feqs.fd a0, a0, ->t
    feqs.fd a0, a2, ->t
    feqs.fd a0, a3, ->u
    feqs.fd a0, a4, ->u
    feqs.fd a0, a5, ->u
- name: fs
  given: {a0: 0xbf7e56a4, a1: 0x41dfc866, a2: 0xbf7e76a4, a3: 0xbf3e56a4, a4: 0xbf7e46a4, a5: 0xbf7e56a5}
  run: |
    feqs.fs a0, a1, ->t
    feqs.fs a1, a0, ->t
    feqs.fs a0, a0, ->t
    feqs.fs a0, a2, ->t
    feqs.fs a0, a3, ->u
    feqs.fs a0, a4, ->u
    feqs.fs a0, a5, ->u
