id: PTO-AVS-FSU-FMIN-EXEC-001
summary: FMIN on ordinary values of both widths
instruction: FMIN
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0xbfe04bf308d8a5db, a1: 0xc018fe81d514dbec, a2: 0xbfe04bf30cd8a5db, a3: 0xbfe04bf348d8a5db, a4: 0xbfe04bb308d8a5db, a5: 0xbfe06bf308d8a5db}
  run: |
    fmin.fd a0, a1, ->t
    fmin.fd a1, a0, ->t
    fmin.fd a0, a0, ->t
    fmin.fd a0, a2, ->t
    fmin.fd a0, a3, ->u
    fmin.fd a0, a4, ->u
    fmin.fd a0, a5, ->u
  expect: {t: [0xbfe04bf30cd8a5db, 0xbfe04bf308d8a5db, 0xc018fe81d514dbec, 0xc018fe81d514dbec], u: [0xbfe06bf308d8a5db, 0xbfe04bf308d8a5db, 0xbfe04bf348d8a5db]}
- name: fs
  given: {a0: 0xc0977ada, a1: 0xc0fe5aa2, a2: 0xc0977ade, a3: 0xc0977a5a, a4: 0xc0977afa, a5: 0xc0975ada}
  run: |
    fmin.fs a0, a1, ->t
    fmin.fs a1, a0, ->t
    fmin.fs a0, a0, ->t
    fmin.fs a0, a2, ->t
    fmin.fs a0, a3, ->u
    fmin.fs a0, a4, ->u
    fmin.fs a0, a5, ->u
  expect: {t: [0xc0977ade, 0xc0977ada, 0xc0fe5aa2, 0xc0fe5aa2], u: [0xc0977ada, 0xc0977afa, 0xc0977ada]}
