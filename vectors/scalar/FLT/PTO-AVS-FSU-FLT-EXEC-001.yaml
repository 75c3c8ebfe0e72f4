id: PTO-AVS-FSU-FLT-EXEC-001
summary: FLT on ordinary values of both widths
instruction: FLT
origin: avs fill, with the model's results
rule: Ordinary operands give the IEEE result
cases:
- name: fd
  given: {a0: 0x404e648fae6e91da, a1: 0x401aa63067b2600d, a2: 0x404e648fae2e91da, a3: 0x404e648fbe6e91da, a4: 0x404e640fae6e91da, a5: 0x404ee48fae6e91da}
  run: |
    flt.fd a0, a1, ->t
    flt.fd a1, a0, ->t
    flt.fd a0, a0, ->t
    flt.fd a0, a2, ->t
    flt.fd a0, a3, ->u
    flt.fd a0, a4, ->u
    flt.fd a0, a5, ->u
  expect: {t: [0, 0, 1, 0], u: [1, 0, 1]}
- name: fs
  given: {a0: 0xbf711417, a1: 0x40fcdfe1, a2: 0xbf711617, a3: 0xbf611417, a4: 0xbf711457, a5: 0xbf711017}
  run: |
    flt.fs a0, a1, ->t
    flt.fs a1, a0, ->t
    flt.fs a0, a0, ->t
    flt.fs a0, a2, ->t
    flt.fs a0, a3, ->u
    flt.fs a0, a4, ->u
    flt.fs a0, a5, ->u
  expect: {t: [0, 0, 0, 1], u: [1, 0, 1]}
