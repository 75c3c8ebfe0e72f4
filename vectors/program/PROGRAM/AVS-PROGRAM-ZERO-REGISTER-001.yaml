id: AVS-PROGRAM-ZERO-REGISTER-001
summary: No unit can write the zero register
instruction: PROGRAM
origin: avs fill, with the model's results
cases:
- rule: The zero register still reads as 0 after a result is sent to it
  cases:
  - name: DIV
    given: {a0: 0x8b4ed702208d924b, a1: 0xded113c5fa8249c, a2: -91}
    run: div a0, a1, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: SRLI
    given: {a0: 0x46a28dbf7b09ec77, a1: -91}
    run: srli a0, 24, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.ADDIW
    given: {a0: 0x8a6751377fe4cd0c, a1: -91}
    run: hl.addiw a0, 0x54ad8, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: LR.D
    given: {a0: 0x988, a1: -91, memory: {0x988: b98f5d9b1292b85f}}
    run: lr.d.aq [a0], ->zero, unused=27; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: SC.D
    given: {a0: 0x96631164167b0f0c, a1: 0x608, a2: -91, x3: 0x600, memory: {0x608: 8e81e4ecd62ad6}}
    run: lr.d [x3], ->zero; sc.d.aqf a0, [a1], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0], memory: {0x608: 0c0f7b1664116396}}
  - name: LD.SMIN
    given: {a0: 0x958, a1: 0x40931ecf73453db6, a2: -91, memory: {0x958: af23634451a2a774}}
    run: ld.smin [a0], a1, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0], memory: {0x958: b63d4573cf1e9340}}
  - name: CASW
    given: {a0: 0xa68, a1: 0x951f681fd9b9a72d, a2: 0xe3959621a2ff62e8, a3: -91, memory: {0xa68: 2da7b9d9}}
    run: casw.aq [a0], a1, a2, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0], memory: {0xa68: e862ffa2}}
  - name: HL.CASB
    given: {a0: 0xa4c, a1: 0x6d86de968120805d, a2: 0x62a794591dc70482, a3: -91, memory: {0xa4c: 5d}}
    run: hl.casb.aq [a0], a1, a2, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0], memory: {0xa4c: 82}}
  - name: HL.MIADD
    given: {a0: 0xf56d9a6db92ae3ff, a1: 0x157ac46d75ab9958, a2: -91}
    run: hl.miadd a0, a1, 0x3e0df, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: CMP.LT
    given: {a0: 0x9a7136aae4007188, a1: 0x9a7136aae4007189, a2: -91}
    run: cmp.lt a0, a1, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: CMP.GEUI
    given: {a0: 0xcf, a1: -91}
    run: cmp.geui a0, 208, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.CMP.GEI
    given: {a0: 0x470fa6, a1: -91}
    run: hl.cmp.gei a0, 0x470fa6, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
- rule: The zero register still reads as 0 after a result is sent to it
  tags: [numeric-profile]
  cases:
  - name: FMUL
    given: {a0: 0xbffbc85b304a1377, a1: 0x3ff2e80c896a13c6, a2: -91}
    run: fmul.fd a0, a1, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0], flags: inexact}
  - name: FNMSUB
    given: {a0: 0x3fe7bf29, a1: 0x4173ab4c, a2: 0xbf223603, a3: -91}
    run: fnmsub.fs a0, a1, a2, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0], flags: inexact}
  - name: UCVTF
    given: {a0: 0x9159683, a1: -91}
    run: ucvtf.uw2fd a0, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
- rule: The zero register still reads as 0 after a result is sent to it
  cases:
  - name: ADDTPC
    given: {a0: -91}
    run: addtpc 0x671de, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.ADDTPC
    given: {a0: -91}
    run: hl.addtpc 0x4c819dbe, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: LBU
    given: {a0: 0x49a, a1: -5, a2: -91, memory: {0x495: 07}}
    run: lbu [a0, a1], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: LHUI.U
    given: {a0: 0x47c, a1: -91, memory: {0x470: 2599}}
    run: lhui.u [a0, -12], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: LD.PCR
    given: {a0: -91, memory: {0x928: fb774d5cdc3e0894}}
    run: ld.pcr [0x20a], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.LBI
    given: {a0: 0xa7e, a1: -91, memory: {0xa8c: d1}}
    run: hl.lbi [a0, 14], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.LH.PCR
    given: {a0: -91, memory: {0x71c: 3112}}
    run: hl.lh.pcr [0x187], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.LW.PR
    given: {a0: 0x565, a1: 3, a2: -91, a3: -91, memory: {0x568: f16da4d1}}
    run: hl.lw.pr [a0, a1], ->zero, zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.LHIP
    given: {a0: 0x5fc, a1: -91, a2: -91, memory: {0x5fa: 8704d3e9}}
    run: hl.lhip [a0, -1], ->zero, zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.PRF.A
    given: {a0: 0xc220dff2ce1c811d, a1: 0xf4a5b99b2fec6e6, a2: -91}
    run: hl.prf.a.l2 [a0, a1.uw<<19], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.PRFI.UA
    given: {a0: 0xca60df899e1d7574, a1: -91}
    run: hl.prfi.ua.l3 [a0, -0xa8cb], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: C.MOVR
    given: {a0: 0x70259f802c8249f2, a1: -91}
    run: c.movr a0, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: C.MOVI
    given: {a0: -91}
    run: c.movi 1, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: LUI
    given: {a0: -91}
    run: lui -0x29aec, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.LUI
    given: {a0: -91}
    run: hl.lui 0xcef133d, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.REMU
    given: {a0: 0x358429762ebb5d49, a1: 0xbabe583ddf37ef2f, a2: -91, a3: -91}
    run: hl.remu a0, a1, ->zero, zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: MADD
    given: {a0: 0xc07f401eb7a45385, a1: 0x4e67e8e4c8a3e25, a2: 0x5dff3abbcb333fe6, a3: -91}
    run: madd a0, a1, a2, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.MADDW
    given: {a0: 0xa968f6b4ab22a8cc, a1: 0x9430938997426438, a2: 0x5d120ccb514a1324, a3: -91, a4: -91}
    run: hl.maddw a0, a1, a2, ->zero, zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: CSEL
    given: {a0: 0x9c5e7b9d5eac4b20, a1: 0x16babc35524abbde, a2: 0x83872928fceb5c3e, a3: -91}
    run: csel a0, a1, a2.alias1, ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0]}
  - name: HL.SW.UPO
    given: {a0: 0x8418db44f8c8254e, a1: 0x72c, a2: -6, a3: -91, memory: {0x72c: d57cd861}}
    run: hl.sw.upo a0, [a1, a2], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0], memory: {0x72c: 4e25c8f8}}
  - name: HL.SWI.PR
    given: {a0: 0xac6ef27720659847, a1: 0xab8, a2: -91, memory: {0xad8: 139f9ca0}}
    run: hl.swi.pr a0, [a1, 8], ->zero; c.movr zero, ->u; c.movr zero, ->u
    expect: {u: [0, 0], memory: {0xad8: 47986520}}
