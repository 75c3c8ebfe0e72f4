id: PTO-AVS-FSU-FMAX-EXEC-001
summary: FMAX on ordinary values of both widths
instruction: FMAX
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x4044a9df5174e613, a1: 0x3feacf0dab95ac0c, a2: 0x4004a9df5174e613, a3: 0x4044b9df5174e613, a4: 0x4045a9df5174e613, a5: 0x4044a9df5974e613}
  run: |
    fmax.fd a0, a1, ->t
    fmax.fd a1, a0, ->t
    fmax.fd a0, a0, ->t
    fmax.fd a0, a2, ->t
    fmax.fd a0, a3, ->u
    fmax.fd a0, a4, ->u
    fmax.fd a0, a5, ->u
  expect: {t: [0x4044a9df5174e613, 0x4044a9df5174e613, 0x4044a9df5174e613, 0x4044a9df5174e613], u: [0x4044a9df5974e613, 0x4045a9df5174e613, 0x4044b9df5174e613]}
- name: fs
  given: {a0: 0x41cf05f2, a1: 0xc1b635b8, a2: 0x41cf15f2, a3: 0x41cb05f2, a4: 0x41cf07f2, a5: 0x41cf0df2}
  run: |
    fmax.fs a0, a1, ->t
    fmax.fs a1, a0, ->t
    fmax.fs a0, a0, ->t
    fmax.fs a0, a2, ->t
    fmax.fs a0, a3, ->u
    fmax.fs a0, a4, ->u
    fmax.fs a0, a5, ->u
  expect: {t: [0x41cf15f2, 0x41cf05f2, 0x41cf05f2, 0x41cf05f2], u: [0x41cf0df2, 0x41cf07f2, 0x41cf05f2]}
