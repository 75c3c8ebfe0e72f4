id: PTO-AVS-SCALAR-SC-W-MISS-001
summary: SC.W stores nothing without a reservation
instruction: SC.W
origin: avs fill, with the model's results
run: lr.w [a0], ->zero; sc.w a0, [a1], ->u
cases:
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  given: {a0: 0x818}
  run: sc.w a2, [a1], ->u
  cases:
  - name: no reservation
    given: {a1: 0x800, a2: 0x92e4043c6ad28850}
    expect: {u: [1]}
  - name: no reservation, at address 0
    given: {a2: 0x3c1a3683cdf93963}
    expect: {u: [1]}
  - name: the line below
    given: {a1: 0x7fc, a2: 0xac300cf6def5270c}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->u
    expect: {u: [1]}
  - name: the line above
    given: {a1: 0x840, a2: 0xa4241e359cc18872}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->u
    expect: {u: [1]}
  - name: a misaligned address
    given: {a1: 0x841, a2: 0x9e125390e458bbc1}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->u
    expect: {u: [1]}
  - name: an address out of reach
    given: {a1: -1, a2: 0x723634f532aa6afb}
    expect: {u: [1]}
  - name: after a store that succeeded
    given: {a1: 0x800, a2: 0x169bcab1fc7e9e7c}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->u; sc.w a0, [a0], ->u
    expect: {u: [1, 0], memory: {0x800: 7c9e7efc}}
  - name: after one that missed
    given: {a1: 0x840, a2: 0xf69f51224e8c9cfa}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->u; sc.w a0, [a0], ->u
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
  - name: after SW
    given: {a0: 7, a1: 0x844, a2: -14}
    run: lr.w [x3], ->zero; sw a0, [a1, a2<<2]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x80c: 07}}
  - name: after SW.U
    given: {a0: 7, a1: 0x801, a2: 11}
    run: lr.w [x3], ->zero; sw.u a0, [a1, a2]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x80c: 07}}
  - name: after SWI
    given: {a0: 7, a1: 0x830}
    run: lr.w [x3], ->zero; swi a0, [a1, -10]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x808: 07}}
  - name: after SWI.U
    given: {a0: 7, a1: 0x834}
    run: lr.w [x3], ->zero; swi.u a0, [a1, -12]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x828: 07}}
  - name: after SW.PCR
    given: {tpc: 0xfc, a0: 7}
    run: lr.w [x3], ->zero; sw.pcr a0, [0x1cb]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x82c: 07}}
  - name: after HL.SWI
    given: {a0: 7, a1: 0x7fc}
    run: lr.w [x3], ->zero; hl.swi a0, [a1, 4]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x80c: 07}}
  - name: after HL.SWI.U
    given: {a0: 7, a1: 0x83f}
    run: lr.w [x3], ->zero; hl.swi.u a0, [a1, -11]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x834: 07}}
  - name: after HL.SW.PCR
    given: {tpc: 0xfc, a0: 7}
    run: lr.w [x3], ->zero; hl.sw.pcr a0, [0x1ce]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x838: 07}}
  - name: after HL.SWP
    given: {a0: 7, a1: 9, a2: 0x7c4, a3: 14}
    run: lr.w [x3], ->zero; hl.swp a0, a1, [a2, a3<<2]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x7fc: 0700000009}}
  - name: after HL.SWP.U
    given: {a0: 7, a1: 9, a2: 0x7f5, a3: 7}
    run: lr.w [x3], ->zero; hl.swp.u a0, a1, [a2, a3]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x7fc: 0700000009}}
  - name: after HL.SWIP
    given: {a0: 7, a1: 9, a2: 0x7e4}
    run: lr.w [x3], ->zero; hl.swip a0, a1, [a2, 6]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x7fc: 0700000009}}
  - name: after HL.SWIP.U
    given: {a0: 7, a1: 9, a2: 0x803}
    run: lr.w [x3], ->zero; hl.swip.u a0, a1, [a2, -7]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x7fc: 0700000009}}
  - name: after HL.SW.PR
    given: {a0: 7, a1: 0x850, a2: -5, a3: -91}
    run: lr.w [x3], ->zero; hl.sw.pr a0, [a1, a2<<2], ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0x83c, u: [1], memory: {0x83c: 07}}
  - name: after HL.SW.UPR
    given: {a0: 7, a1: 0x81a, a2: -10, a3: -91}
    run: lr.w [x3], ->zero; hl.sw.upr a0, [a1, a2], ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0x810, u: [1], memory: {0x810: 07}}
  - name: after HL.SWI.PR
    given: {a0: 7, a1: 0x820, a2: -91}
    run: lr.w [x3], ->zero; hl.swi.pr a0, [a1, 6], ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x838, u: [1], memory: {0x838: 07}}
  - name: after HL.SWI.UPR
    given: {a0: 7, a1: 0x81c, a2: -91}
    run: lr.w [x3], ->zero; hl.swi.upr a0, [a1, 4], ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x820, u: [1], memory: {0x820: 07}}
  - name: after HL.SW.PO
    given: {a0: 7, a1: 0x80c, a2: 2, a3: -91}
    run: lr.w [x3], ->zero; hl.sw.po a0, [a1, a2<<2], ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0x814, u: [1], memory: {0x80c: 07}}
  - name: after HL.SW.UPO
    given: {a0: 7, a1: 0x818, a2: 15, a3: -91}
    run: lr.w [x3], ->zero; hl.sw.upo a0, [a1, a2], ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0x827, u: [1], memory: {0x818: 07}}
  - name: after HL.SWI.PO
    given: {a0: 7, a1: 0x818, a2: -91}
    run: lr.w [x3], ->zero; hl.swi.po a0, [a1, 9], ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x83c, u: [1], memory: {0x818: 07}}
  - name: after HL.SWI.UPO
    given: {a0: 7, a1: 0x80c, a2: -91}
    run: lr.w [x3], ->zero; hl.swi.upo a0, [a1, -13], ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x7ff, u: [1], memory: {0x80c: 07}}
  - name: after C.SWI
    given: {a0: 0x840, t: [7]}
    run: lr.w [x3], ->zero; c.swi t#1, [a0, -13]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x80c: 07}}
  - name: after SWAPW
    given: {a0: 0x808, a1: 0xc442065545022c81, a2: -91, memory: {0x808: f27a1ab8}}
    run: lr.w [x3], ->zero; swapw.aq [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0xffffffffb81a7af2, u: [1], memory: {0x808: 812c0245}}
  - name: after CASW
    given: {a0: 0x82c, a1: 0xb40c1e03becae73c, a2: 0x9cfc4b9126e91b71, a3: -91, memory: {0x82c: 3ce7cabe}}
    run: lr.w [x3], ->zero; casw [a0], a1, a2, ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0xffffffffbecae73c, u: [1], memory: {0x82c: 711be926}}
  - name: after HL.CASW
    given: {a0: 0x82c, a1: 0xb8e293c6aa879c98, a2: 0xe8ad11aee63802a, a3: -91, memory: {0x82c: 989c87aa}}
    run: lr.w [x3], ->zero; hl.casw.aq [a0], a1, a2, ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0xffffffffaa879c98, u: [1], memory: {0x82c: 2a8063ee}}
  - name: after LW.ADD
    given: {a0: 0x830, a1: 0x92717ec802c6f171, a2: -91, memory: {0x830: ae053ac2}}
    run: lr.w [x3], ->zero; lw.add.aq [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0xffffffffc23a05ae, u: [1], memory: {0x830: 1ff700c5}}
  - name: after LW.AND
    given: {a0: 0x818, a1: 0x4e1775567666529b, a2: -91, memory: {0x818: e7ab26c8}}
    run: lr.w [x3], ->zero; lw.and.aqf [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0xffffffffc826abe7, u: [1], memory: {0x818: 83022640}}
  - name: after LW.OR
    given: {a0: 0x81c, a1: 0x6d6126c2f2026b33, a2: -91, memory: {0x81c: a4120f63}}
    run: lr.w [x3], ->zero; lw.or.f [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x630f12a4, u: [1], memory: {0x81c: b77b0ff3}}
  - name: after LW.XOR
    given: {a0: 0x830, a1: 0xc9fdeef0539b565a, a2: -91, memory: {0x830: 8296729a}}
    run: lr.w [x3], ->zero; lw.xor.rl [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0xffffffff9a729682, u: [1], memory: {0x830: d8c0e9c9}}
  - name: after LW.SMAX
    given: {a0: 0x818, a1: 0x59ff4d34, a2: -91, memory: {0x818: b3df0f4e}}
    run: lr.w [x3], ->zero; lw.smax.aq [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x4e0fdfb3, u: [1], memory: {0x818: 344dff59}}
  - name: after LW.SMIN
    given: {a0: 0x820, a1: 0x502ff0cc, a2: -91, memory: {0x820: a387e76d}}
    run: lr.w [x3], ->zero; lw.smin.aqrl [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x6de787a3, u: [1], memory: {0x820: ccf02f50}}
  - name: after LW.UMAX
    given: {a0: 0x800, a1: 0x73c377a8, a2: -91, memory: {0x800: e5b90a6a}}
    run: lr.w [x3], ->zero; lw.umax [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x6a0ab9e5, u: [1], memory: {0x800: a877c373}}
  - name: after LW.UMIN
    given: {a0: 0x820, a1: 0x53c5ae14, a2: -91, memory: {0x820: 69eb3a6f}}
    run: lr.w [x3], ->zero; lw.umin.aqrl [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x6f3aeb69, u: [1], memory: {0x820: 14aec553}}
  - name: after SW.ADD
    given: {a0: 0x818, a1: 0x8e3a574350440d09, memory: {0x818: 7a1bd376}}
    run: lr.w [x3], ->zero; sw.add.f [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x818: 832817c7}}
  - name: after SW.AND
    given: {a0: 0x804, a1: 0xd64fea07c968df14, memory: {0x804: bab56db4}}
    run: lr.w [x3], ->zero; sw.and [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x804: 10956880}}
  - name: after SW.OR
    given: {a0: 0x838, a1: 0x51f1e5d64bfaf038, memory: {0x838: 63fdf303}}
    run: lr.w [x3], ->zero; sw.or [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x838: 7bfdfb4b}}
  - name: after SW.XOR
    given: {a0: 0x83c, a1: 0xb48d60fa03ba96c1, memory: {0x83c: 015bb594}}
    run: lr.w [x3], ->zero; sw.xor [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x83c: c0cd0f97}}
  - name: after SW.SMAX
    given: {a0: 0x838, a1: 0x795294f3, memory: {0x838: c93d7248}}
    run: lr.w [x3], ->zero; sw.smax.rl [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x838: f3945279}}
  - name: after SW.SMIN
    given: {a0: 0x808, a1: 0x4931345f, memory: {0x808: 158b064e}}
    run: lr.w [x3], ->zero; sw.smin.rlf [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x808: 5f343149}}
  - name: after SW.UMAX
    given: {a0: 0x834, a1: 0x7f1e4eea, memory: {0x834: bb928679}}
    run: lr.w [x3], ->zero; sw.umax [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x834: ea4e1e7f}}
  - name: after SW.UMIN
    given: {a0: 0x834, a1: 0x56e04ef7, memory: {0x834: b4892470}}
    run: lr.w [x3], ->zero; sw.umin.f [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x834: f74ee056}}
  - name: after DMA
    given: {a0: 0x400, a1: 0x83f, memory: {0x3fe: 1424485dfa6d2676 6c59f7a105f7b6a5 d056c0babaf3927f 10d92a20c6cd2559 d385690d1df31fe1 ce03662c406910f5 6072cfdd0051df5a 52bd09b3d9ea09c9 05dacb3f}}
    run: lr.w [x3], ->zero; dma [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x83f: 485dfa6d26766c59 f7a105f7b6a5d056 c0babaf3927f10d9 2a20c6cd2559d385 690d1df31fe1ce03 662c406910f56072 cfdd0051df5a52bd 09b3d9ea09c905da}}
