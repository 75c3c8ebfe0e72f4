id: PTO-AVS-SCALAR-SC-B-MISS-001
summary: SC.B stores nothing without a reservation
instruction: SC.B
origin: avs fill, with the model's results
run: lr.b [a0], ->zero; sc.b a0, [a1], ->u
cases:
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  given: {a0: 0x818}
  run: sc.b a2, [a1], ->u
  cases:
  - name: no reservation
    given: {a1: 0x800, a2: 0x38e048945ffe945a}
    expect: {u: [1]}
  - name: no reservation, at address 0
    given: {a2: 0xd516a110bac3baef}
    expect: {u: [1]}
  - name: the line below
    given: {a1: 0x7ff, a2: 0xa44fff3d50529cb2}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->u
    expect: {u: [1]}
  - name: the line above
    given: {a1: 0x840, a2: 0x341309b066429226}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->u
    expect: {u: [1]}
  - name: a misaligned address
    given: {a1: 0x841, a2: 0x60d3c8e3d14c3f9d}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->u
    expect: {u: [1]}
  - name: an address out of reach
    given: {a1: -1, a2: 0x6fc5d24d46688885}
    expect: {u: [1]}
  - name: after a store that succeeded
    given: {a1: 0x800, a2: 0xdbc21df01c5d1f5a}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->u; sc.b a0, [a0], ->u
    expect: {u: [1, 0], memory: {0x800: 5a}}
  - name: after one that missed
    given: {a1: 0x840, a2: 0x5fe1800e900aa3ef}
    run: lr.b [a0], ->zero; sc.b a2, [a1], ->u; sc.b a0, [a0], ->u
    expect: {u: [1, 1]}
- rule: Every bit of the address counts
  given: {a0: 0x800}
  expect: {u: [1]}
  cases:
  - name: bit 6
    given: {a1: 0x840}
  - name: bit 7
    given: {a1: 0x880}
  - name: bit 8
    given: {a1: 0x900}
  - name: bit 9
    given: {a1: 0xa00}
  - name: bit 10
    given: {a1: 0xc00}
  - name: bit 11
  - name: bit 12
    given: {a1: 0x1800}
  - name: bit 13
    given: {a1: 0x2800}
  - name: bit 14
    given: {a1: 0x4800}
  - name: bit 15
    given: {a1: 0x8800}
  - name: bit 16
    given: {a1: 0x10800}
  - name: bit 17
    given: {a1: 0x20800}
  - name: bit 18
    given: {a1: 0x40800}
  - name: bit 19
    given: {a1: 0x80800}
  - name: bit 20
    given: {a1: 0x100800}
  - name: bit 21
    given: {a1: 0x200800}
  - name: bit 22
    given: {a1: 0x400800}
  - name: bit 23
    given: {a1: 0x800800}
  - name: bit 24
    given: {a1: 0x1000800}
  - name: bit 25
    given: {a1: 0x2000800}
  - name: bit 26
    given: {a1: 0x4000800}
  - name: bit 27
    given: {a1: 0x8000800}
  - name: bit 28
    given: {a1: 0x10000800}
  - name: bit 29
    given: {a1: 0x20000800}
  - name: bit 30
    given: {a1: 0x40000800}
  - name: bit 31
    given: {a1: 0x80000800}
  - name: bit 32
    given: {a1: 0x100000800}
  - name: bit 33
    given: {a1: 0x200000800}
  - name: bit 34
    given: {a1: 0x400000800}
  - name: bit 35
    given: {a1: 0x800000800}
  - name: bit 36
    given: {a1: 0x1000000800}
  - name: bit 37
    given: {a1: 0x2000000800}
  - name: bit 38
    given: {a1: 0x4000000800}
  - name: bit 39
    given: {a1: 0x8000000800}
  - name: bit 40
    given: {a1: 0x10000000800}
  - name: bit 41
    given: {a1: 0x20000000800}
  - name: bit 42
    given: {a1: 0x40000000800}
  - name: bit 43
    given: {a1: 0x80000000800}
  - name: bit 44
    given: {a1: 0x100000000800}
  - name: bit 45
    given: {a1: 0x200000000800}
  - name: bit 46
    given: {a1: 0x400000000800}
  - name: bit 47
    given: {a1: 0x800000000800}
  - name: bit 48
    given: {a1: 0x1000000000800}
  - name: bit 49
    given: {a1: 0x2000000000800}
  - name: bit 50
    given: {a1: 0x4000000000800}
  - name: bit 51
    given: {a1: 0x8000000000800}
  - name: bit 52
    given: {a1: 0x10000000000800}
  - name: bit 53
    given: {a1: 0x20000000000800}
  - name: bit 54
    given: {a1: 0x40000000000800}
  - name: bit 55
    given: {a1: 0x80000000000800}
  - name: bit 56
    given: {a1: 0x100000000000800}
  - name: bit 57
    given: {a1: 0x200000000000800}
  - name: bit 58
    given: {a1: 0x400000000000800}
  - name: bit 59
    given: {a1: 0x800000000000800}
  - name: bit 60
    given: {a1: 0x1000000000000800}
  - name: bit 61
    given: {a1: 0x2000000000000800}
  - name: bit 62
    given: {a1: 0x4000000000000800}
  - name: bit 63
    given: {a1: 0x8000000000000800}
- rule: Any write to the line ends its reservation
  given: {x3: 0x818}
  cases:
  - name: after SB
    given: {a0: 7, a1: 0x814, a2: 7}
    run: lr.b [x3], ->zero; sb a0, [a1, a2]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x81b: 07}}
  - name: after SBI
    given: {a0: 7, a1: 0x825}
    run: lr.b [x3], ->zero; sbi a0, [a1, 15]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x834: 07}}
  - name: after SB.PCR
    given: {tpc: 0xfc, a0: 7}
    run: lr.b [x3], ->zero; sb.pcr a0, [0x1ce]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x838: 07}}
  - name: after HL.SBI
    given: {a0: 7, a1: 0x811}
    run: lr.b [x3], ->zero; hl.sbi a0, [a1, -11]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x806: 07}}
  - name: after HL.SB.PCR
    given: {tpc: 0xfc, a0: 7}
    run: lr.b [x3], ->zero; hl.sb.pcr a0, [0x1c2]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x808: 07}}
  - name: after HL.SBP
    given: {a0: 7, a1: 9, a2: 0x809, a3: -10}
    run: lr.b [x3], ->zero; hl.sbp a0, a1, [a2, a3]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x7ff: 0709}}
  - name: after HL.SBIP
    given: {a0: 7, a1: 9, a2: 0x801}
    run: lr.b [x3], ->zero; hl.sbip a0, a1, [a2, -2]; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x7ff: 0709}}
  - name: after HL.SB.PR
    given: {a0: 7, a1: 0x832, a2: 4, a3: -91}
    run: lr.b [x3], ->zero; hl.sb.pr a0, [a1, a2], ->a3; sc.b x3, [x3], ->u
    expect: {a3: 0x836, u: [1], memory: {0x836: 07}}
  - name: after HL.SBI.PR
    given: {a0: 7, a1: 0x80e, a2: -91}
    run: lr.b [x3], ->zero; hl.sbi.pr a0, [a1, -14], ->a2; sc.b x3, [x3], ->u
    expect: {a2: 0x800, u: [1], memory: {0x800: 07}}
  - name: after HL.SB.PO
    given: {a0: 7, a1: 0x839, a2: 2, a3: -91}
    run: lr.b [x3], ->zero; hl.sb.po a0, [a1, a2], ->a3; sc.b x3, [x3], ->u
    expect: {a3: 0x83b, u: [1], memory: {0x839: 07}}
  - name: after HL.SBI.PO
    given: {a0: 7, a1: 0x83d, a2: -91}
    run: lr.b [x3], ->zero; hl.sbi.po a0, [a1, 3], ->a2; sc.b x3, [x3], ->u
    expect: {a2: 0x840, u: [1], memory: {0x83d: 07}}
  - name: after SWAPB
    given: {a0: 0x80b, a1: 0xac7cbdc6943f5799, a2: -91, memory: {0x80b: 4a}}
    run: lr.b [x3], ->zero; swapb.aqf [a0], a1, ->a2; sc.b x3, [x3], ->u
    expect: {a2: 74, u: [1], memory: {0x80b: 99}}
  - name: after CASB
    given: {a0: 0x810, a1: 0xbdcb59b696837740, a2: 0x285c12647473bba1, a3: -91, memory: {0x810: 40}}
    run: lr.b [x3], ->zero; casb.aq [a0], a1, a2, ->a3; sc.b x3, [x3], ->u
    expect: {a3: 64, u: [1], memory: {0x810: a1}}
  - name: after HL.CASB
    given: {a0: 0x822, a1: 0xeaf671706015c782, a2: 0xac7400eb36b84a04, a3: -91, memory: {0x822: 82}}
    run: lr.b [x3], ->zero; hl.casb.aqrl [a0], a1, a2, ->a3; sc.b x3, [x3], ->u
    expect: {a3: 0x82, u: [1], memory: {0x822: 04}}
  - name: after DMA
    given: {a0: 0x400, a1: 0x7c1, memory: {0x3fe: fbb14082d55e772e f9eeb416efcbd44e 031b06d604b05498 344fef15276bc837 66d1a3527b4fcc28 9e17715b3ed4940c 1ae7dc72bd7f79a3 5bb57384ed726d1b 95186bf4}}
    run: lr.b [x3], ->zero; dma [a0], a1; sc.b x3, [x3], ->u
    expect: {u: [1], memory: {0x7c1: 4082d55e772ef9ee b416efcbd44e031b 06d604b05498344f ef15276bc83766d1 a3527b4fcc289e17 715b3ed4940c1ae7 dc72bd7f79a35bb5 7384ed726d1b9518}}
