id: PTO-AVS-FSU-SCVTF-ROUND-001
summary: SCVTF under each rounding code
instruction: SCVTF
origin: avs fill, with the model's results
run: |
  scvtf.sd2fs a0, ->t
  scvtf.sd2fs a1, ->t
  scvtf.sd2fs a2, ->t
  scvtf.sd2fs a3, ->t
  scvtf.sd2fs a4, ->u
cases:
- rule: Bits 39:37 of core_state select the rounding
  tags: [numeric-profile]
  cases:
  - name: nearest, sd2fd
    given: {a0: 0x4000000000000200, a1: 0xbffffffffffffa00, a2: 0x4000000000000201, a3: 0x4000000000000001, a4: 0xbfffffffffffffff}
    run: |
      scvtf.sd2fd a0, ->t
      scvtf.sd2fd a1, ->t
      scvtf.sd2fd a2, ->t
      scvtf.sd2fd a3, ->t
      scvtf.sd2fd a4, ->u
    expect: {t: [0x43d0000000000000, 0x43d0000000000001, 0xc3d0000000000002, 0x43d0000000000000], u: [0xc3d0000000000000], flags: inexact}
  - name: nearest, sd2fs
    given: {a0: 0x4000004000000000, a1: 0xbfffff4000000000, a2: 0x4000004000000001, a3: 0x4000000000000001, a4: 0xbfffffffffffffff}
    expect: {t: [0x5e800000, 0x5e800001, 0xde800002, 0x5e800000], u: [0xde800000], flags: inexact}
  - name: nearest, sw2fs
    given: {a0: 0x40000040, a1: 0xbfffff40, a2: 0x40000041, a3: 0x40000001, a4: 0xbfffffff}
    run: |
      scvtf.sw2fs a0, ->t
      scvtf.sw2fs a1, ->t
      scvtf.sw2fs a2, ->t
      scvtf.sw2fs a3, ->t
      scvtf.sw2fs a4, ->u
    expect: {t: [0x4e800000, 0x4e800001, 0xce800002, 0x4e800000], u: [0xce800000], flags: inexact}
  - name: down, sd2fd
    given: {a0: 0x4000000000000200, a1: 0xbffffffffffffa00, a2: 0x4000000000000201, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, rounding: RDN}
    run: |
      scvtf.sd2fd a0, ->t
      scvtf.sd2fd a1, ->t
      scvtf.sd2fd a2, ->t
      scvtf.sd2fd a3, ->t
      scvtf.sd2fd a4, ->u
    expect: {t: [0x43d0000000000000, 0x43d0000000000000, 0xc3d0000000000002, 0x43d0000000000000], u: [0xc3d0000000000001], flags: inexact}
  - name: down, sd2fs
    given: {a0: 0x4000004000000000, a1: 0xbfffff4000000000, a2: 0x4000004000000001, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, rounding: RDN}
    expect: {t: [0x5e800000, 0x5e800000, 0xde800002, 0x5e800000], u: [0xde800001], flags: inexact}
  - name: down, sw2fs
    given: {a0: 0x40000040, a1: 0xbfffff40, a2: 0x40000041, a3: 0x40000001, a4: 0xbfffffff, rounding: RDN}
    run: |
      scvtf.sw2fs a0, ->t
      scvtf.sw2fs a1, ->t
      scvtf.sw2fs a2, ->t
      scvtf.sw2fs a3, ->t
      scvtf.sw2fs a4, ->u
    expect: {t: [0x4e800000, 0x4e800000, 0xce800002, 0x4e800000], u: [0xce800001], flags: inexact}
  - name: up, sd2fd
    given: {a0: 0x4000000000000200, a1: 0xbffffffffffffa00, a2: 0x4000000000000201, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, rounding: RUP}
    run: |
      scvtf.sd2fd a0, ->t
      scvtf.sd2fd a1, ->t
      scvtf.sd2fd a2, ->t
      scvtf.sd2fd a3, ->t
      scvtf.sd2fd a4, ->u
    expect: {t: [0x43d0000000000001, 0x43d0000000000001, 0xc3d0000000000001, 0x43d0000000000001], u: [0xc3d0000000000000], flags: inexact}
  - name: up, sd2fs
    given: {a0: 0x4000004000000000, a1: 0xbfffff4000000000, a2: 0x4000004000000001, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, rounding: RUP}
    expect: {t: [0x5e800001, 0x5e800001, 0xde800001, 0x5e800001], u: [0xde800000], flags: inexact}
  - name: up, sw2fs
    given: {a0: 0x40000040, a1: 0xbfffff40, a2: 0x40000041, a3: 0x40000001, a4: 0xbfffffff, rounding: RUP}
    run: |
      scvtf.sw2fs a0, ->t
      scvtf.sw2fs a1, ->t
      scvtf.sw2fs a2, ->t
      scvtf.sw2fs a3, ->t
      scvtf.sw2fs a4, ->u
    expect: {t: [0x4e800001, 0x4e800001, 0xce800001, 0x4e800001], u: [0xce800000], flags: inexact}
  - name: toward zero, sd2fd
    given: {a0: 0x4000000000000200, a1: 0xbffffffffffffa00, a2: 0x4000000000000201, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, rounding: RTZ}
    run: |
      scvtf.sd2fd a0, ->t
      scvtf.sd2fd a1, ->t
      scvtf.sd2fd a2, ->t
      scvtf.sd2fd a3, ->t
      scvtf.sd2fd a4, ->u
    expect: {t: [0x43d0000000000000, 0x43d0000000000000, 0xc3d0000000000001, 0x43d0000000000000], u: [0xc3d0000000000000], flags: inexact}
  - name: toward zero, sd2fs
    given: {a0: 0x4000004000000000, a1: 0xbfffff4000000000, a2: 0x4000004000000001, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, rounding: RTZ}
    expect: {t: [0x5e800000, 0x5e800000, 0xde800001, 0x5e800000], u: [0xde800000], flags: inexact}
  - name: toward zero, sw2fs
    given: {a0: 0x40000040, a1: 0xbfffff40, a2: 0x40000041, a3: 0x40000001, a4: 0xbfffffff, rounding: RTZ}
    run: |
      scvtf.sw2fs a0, ->t
      scvtf.sw2fs a1, ->t
      scvtf.sw2fs a2, ->t
      scvtf.sw2fs a3, ->t
      scvtf.sw2fs a4, ->u
    expect: {t: [0x4e800000, 0x4e800000, 0xce800001, 0x4e800000], u: [0xce800000], flags: inexact}
- rule: Rounding codes 4 to 7 round to nearest
  tags: [numeric-profile]
  cases:
  - name: code 4, sd2fs
    given: {a0: 0x4000004000000000, a1: 0xbfffff4000000000, a2: 0x4000004000000001, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, core_state: 0x8000000000}
    expect: {t: [0x5e800000, 0x5e800001, 0xde800002, 0x5e800000], u: [0xde800000], core_state: 0x9000000000}
  - name: code 5, sw2fs
    given: {a0: 0x40000040, a1: 0xbfffff40, a2: 0x40000041, a3: 0x40000001, a4: 0xbfffffff, core_state: 0xa000000000}
    run: |
      scvtf.sw2fs a0, ->t
      scvtf.sw2fs a1, ->t
      scvtf.sw2fs a2, ->t
      scvtf.sw2fs a3, ->t
      scvtf.sw2fs a4, ->u
    expect: {t: [0x4e800000, 0x4e800001, 0xce800002, 0x4e800000], u: [0xce800000], core_state: 0xb000000000}
  - name: code 6, sd2fd
    given: {a0: 0x4000000000000200, a1: 0xbffffffffffffa00, a2: 0x4000000000000201, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, core_state: 0xc000000000}
    run: |
      scvtf.sd2fd a0, ->t
      scvtf.sd2fd a1, ->t
      scvtf.sd2fd a2, ->t
      scvtf.sd2fd a3, ->t
      scvtf.sd2fd a4, ->u
    expect: {t: [0x43d0000000000000, 0x43d0000000000001, 0xc3d0000000000002, 0x43d0000000000000], u: [0xc3d0000000000000], core_state: 0xd000000000}
  - name: code 7, sd2fs
    given: {a0: 0x4000004000000000, a1: 0xbfffff4000000000, a2: 0x4000004000000001, a3: 0x4000000000000001, a4: 0xbfffffffffffffff, core_state: 0xe000000000}
    expect: {t: [0x5e800000, 0x5e800001, 0xde800002, 0x5e800000], u: [0xde800000], core_state: 0xf000000000}
