id: PTO-AVS-SCALAR-SC-H-MISS-001
summary: SC.H stores nothing without a reservation
instruction: SC.H
origin: avs fill, with the model's results
run: lr.h [a0], ->zero; sc.h a0, [a1], ->u
cases:
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  given: {a0: 0x818}
  run: sc.h a2, [a1], ->u
  cases:
  - name: no reservation
    given: {a1: 0x800, a2: 0x70b44a1955accb14}
    expect: {u: [1]}
  - name: no reservation, at address 0
    given: {a2: 0x31dcb06c878a446f}
    expect: {u: [1]}
  - name: the line below
    given: {a1: 0x7fe, a2: 0xeed9ec2bb72fa63a}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->u
    expect: {u: [1]}
  - name: the line above
    given: {a1: 0x840, a2: 0xe7dda287d6d4a851}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->u
    expect: {u: [1]}
  - name: a misaligned address
    given: {a1: 0x841, a2: 0x60c4b0231f7f5403}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->u
    expect: {u: [1]}
  - name: an address out of reach
    given: {a1: -1, a2: 0xdced4b45dc34bb93}
    expect: {u: [1]}
  - name: after a store that succeeded
    given: {a1: 0x800, a2: 0xd465d8ab32647ca3}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->u; sc.h a0, [a0], ->u
    expect: {u: [1, 0], memory: {0x800: a37c}}
  - name: after one that missed
    given: {a1: 0x840, a2: 0x92c81521d150e543}
    run: lr.h [a0], ->zero; sc.h a2, [a1], ->u; sc.h a0, [a0], ->u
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
  - name: after SH
    given: {a0: 7, a1: 0x810, a2: 11}
    run: lr.h [x3], ->zero; sh a0, [a1, a2<<1]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x826: 07}}
  - name: after SH.U
    given: {a0: 7, a1: 0x83c, a2: -14}
    run: lr.h [x3], ->zero; sh.u a0, [a1, a2]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x82e: 07}}
  - name: after SHI
    given: {a0: 7, a1: 0x80e}
    run: lr.h [x3], ->zero; shi a0, [a1, 8]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x81e: 07}}
  - name: after SHI.U
    given: {a0: 7, a1: 0x80b}
    run: lr.h [x3], ->zero; shi.u a0, [a1, -1]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x80a: 07}}
  - name: after SH.PCR
    given: {tpc: 0xfc, a0: 7}
    run: lr.h [x3], ->zero; sh.pcr a0, [0x1c7]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x81c: 07}}
  - name: after HL.SHI
    given: {a0: 7, a1: 0x846}
    run: lr.h [x3], ->zero; hl.shi a0, [a1, -12]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x82e: 07}}
  - name: after HL.SHI.U
    given: {a0: 7, a1: 0x821}
    run: lr.h [x3], ->zero; hl.shi.u a0, [a1, -9]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x818: 07}}
  - name: after HL.SH.PCR
    given: {tpc: 0xfc, a0: 7}
    run: lr.h [x3], ->zero; hl.sh.pcr a0, [0x1c3]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x80c: 07}}
  - name: after HL.SHP
    given: {a0: 7, a1: 9, a2: 0x7e2, a3: 14}
    run: lr.h [x3], ->zero; hl.shp a0, a1, [a2, a3<<1]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7fe: 070009}}
  - name: after HL.SHP.U
    given: {a0: 7, a1: 9, a2: 0x7f9, a3: 5}
    run: lr.h [x3], ->zero; hl.shp.u a0, a1, [a2, a3]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7fe: 070009}}
  - name: after HL.SHIP
    given: {a0: 7, a1: 9, a2: 0x810}
    run: lr.h [x3], ->zero; hl.ship a0, a1, [a2, -9]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7fe: 070009}}
  - name: after HL.SHIP.U
    given: {a0: 7, a1: 9, a2: 0x80a}
    run: lr.h [x3], ->zero; hl.ship.u a0, a1, [a2, -12]; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7fe: 070009}}
  - name: after HL.SH.PR
    given: {a0: 7, a1: 0x812, a2: 14, a3: -91}
    run: lr.h [x3], ->zero; hl.sh.pr a0, [a1, a2<<1], ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x82e, u: [1], memory: {0x82e: 07}}
  - name: after HL.SH.UPR
    given: {a0: 7, a1: 0x843, a2: -15, a3: -91}
    run: lr.h [x3], ->zero; hl.sh.upr a0, [a1, a2], ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x834, u: [1], memory: {0x834: 07}}
  - name: after HL.SHI.PR
    given: {a0: 7, a1: 0x828, a2: -91}
    run: lr.h [x3], ->zero; hl.shi.pr a0, [a1, -6], ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x81c, u: [1], memory: {0x81c: 07}}
  - name: after HL.SHI.UPR
    given: {a0: 7, a1: 0x82c, a2: -91}
    run: lr.h [x3], ->zero; hl.shi.upr a0, [a1, -14], ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x81e, u: [1], memory: {0x81e: 07}}
  - name: after HL.SH.PO
    given: {a0: 7, a1: 0x80e, a2: 2, a3: -91}
    run: lr.h [x3], ->zero; hl.sh.po a0, [a1, a2<<1], ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x812, u: [1], memory: {0x80e: 07}}
  - name: after HL.SH.UPO
    given: {a0: 7, a1: 0x828, a2: 6, a3: -91}
    run: lr.h [x3], ->zero; hl.sh.upo a0, [a1, a2], ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x82e, u: [1], memory: {0x828: 07}}
  - name: after HL.SHI.PO
    given: {a0: 7, a1: 0x83a, a2: -91}
    run: lr.h [x3], ->zero; hl.shi.po a0, [a1, 6], ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x846, u: [1], memory: {0x83a: 07}}
  - name: after HL.SHI.UPO
    given: {a0: 7, a1: 0x82c, a2: -91}
    run: lr.h [x3], ->zero; hl.shi.upo a0, [a1, 9], ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x835, u: [1], memory: {0x82c: 07}}
  - name: after SWAPH
    given: {a0: 0x82c, a1: 0xedee2f486b1353a1, a2: -91, memory: {0x82c: 124d}}
    run: lr.h [x3], ->zero; swaph.rlf [a0], a1, ->a2; sc.h x3, [x3], ->u
    expect: {a2: 0x4d12, u: [1], memory: {0x82c: a153}}
  - name: after CASH
    given: {a0: 0x830, a1: 0x907256e21b580998, a2: 0x46f4af04214db4ee, a3: -91, memory: {0x830: 9809}}
    run: lr.h [x3], ->zero; cash.aqrl [a0], a1, a2, ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x998, u: [1], memory: {0x830: eeb4}}
  - name: after HL.CASH
    given: {a0: 0x80a, a1: 0x137d6fd8c77a767a, a2: 0x5ada735821d7f3c, a3: -91, memory: {0x80a: 7a76}}
    run: lr.h [x3], ->zero; hl.cash.f [a0], a1, a2, ->a3; sc.h x3, [x3], ->u
    expect: {a3: 0x767a, u: [1], memory: {0x80a: 3c7f}}
  - name: after DMA
    given: {a0: 0x400, a1: 0x7c1, memory: {0x3fe: 160c047157a724b6 75e20f66740d7d86 c05e25c66e1e4eb9 71e5315c4b1c99d5 602c19da2c023ca2 980a8190c192680f 885b0f9eec0ee86f 5650d70ca655bcff 3cc978a9}}
    run: lr.h [x3], ->zero; dma [a0], a1; sc.h x3, [x3], ->u
    expect: {u: [1], memory: {0x7c1: 047157a724b675e2 0f66740d7d86c05e 25c66e1e4eb971e5 315c4b1c99d5602c 19da2c023ca2980a 8190c192680f885b 0f9eec0ee86f5650 d70ca655bcff3cc9}}
