id: PTO-AVS-FSU-FNE-EXEC-001
summary: FNE on ordinary values of both widths
instruction: FNE
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
expect: {t: [1, 0, 1, 1], u: [1, 1, 1]}
cases:
- name: fd
  given: {a0: 0x404ee6c97398ffef, a1: 0xc04ef1f65206532a, a2: 0x404ce6c97398ffef, a3: 0x404ee6cd7398ffef, a4: 0x404ee6c97798ffef, a5: 0x404ee6c97398ffff}
  run: |
    fne.fd a0, a1, ->t
    fne.fd a1, a0, ->t
    fne.fd a0, a0, ->t
    fne.fd a0, a2, ->t
    fne.fd a0, a3, ->u
    fne.fd a0, a4, ->u
    fne.fd a0, a5, ->u
- name: fs
  given: {a0: 0x405adc6f, a1: 0x3fa34bd0, a2: 0x405adc6e, a3: 0x405adc4f, a4: 0x405adcef, a5: 0x405ad46f}
  run: |
    fne.fs a0, a1, ->t
    fne.fs a1, a0, ->t
    fne.fs a0, a0, ->t
    fne.fs a0, a2, ->t
    fne.fs a0, a3, ->u
    fne.fs a0, a4, ->u
    fne.fs a0, a5, ->u
