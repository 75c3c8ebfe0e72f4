id: PTO-AVS-SCALAR-SC-W-MISS-001
summary: "SC.W: misses, losses"
instruction: SC.W
origin: avs fill, with the model's results
run: lr.w [a0], ->zero; sc.w a0, [a1], ->u
expect: {u: [1]}
cases:
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  cases:
  - name: no reservation
    given: {a0: 0x818, a1: 0x800, a2: 0x235403e49069c901}
    run: sc.w a2, [a1], ->t
    expect: {t: [1]}
  - name: no reservation, at address 0
    given: {a0: 0x818, a2: 0x7255182a7a12eaed}
    run: sc.w a2, [a1], ->t
    expect: {t: [1]}
  - name: the line below
    given: {a0: 0x818, a1: 0x7fc, a2: 0x5002b66e00177647}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [1]}
  - name: the line above
    given: {a0: 0x818, a1: 0x840, a2: 0x918654793391f247}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [1]}
  - name: a misaligned address
    given: {a0: 0x818, a1: 0x841, a2: 0x4205791217071a99}
    run: lr.w [a0], ->zero; sc.w a2, [a1], ->t
    expect: {t: [1]}
  - name: an address out of reach
    given: {a0: 0x818, a1: -1, a2: 0x84e2938b3d447ca8}
    run: sc.w a2, [a1], ->t
    expect: {t: [1]}
  - name: after a store that succeeded
    given: {a0: 0x818, a1: 0x800, a2: 0xe8fff06cce1888a3}
    run: &run1 lr.w [a0], ->zero; sc.w a2, [a1], ->t; sc.w a0, [a0], ->t
    expect: {t: [1, 0], memory: {0x800: a38818ce}}
  - name: after one that missed
    given: {a0: 0x818, a1: 0x840, a2: 0x12ea6de5dd6404e7}
    run: *run1
    expect: {t: [1, 1]}
  - name: a status of 1 to every destination
    run: |
      sc.w zero, [zero], ->zero
      sc.w zero, [zero], ->sp
      sc.w zero, [zero], ->a0
      sc.w zero, [zero], ->a1
      sc.w zero, [zero], ->a2
      sc.w zero, [zero], ->a3
      sc.w zero, [zero], ->a4
      sc.w zero, [zero], ->a5
      sc.w zero, [zero], ->a6
      sc.w zero, [zero], ->a7
      sc.w zero, [zero], ->ra
      sc.w zero, [zero], ->s0
      sc.w zero, [zero], ->s1
      sc.w zero, [zero], ->s2
      sc.w zero, [zero], ->s3
      sc.w zero, [zero], ->s4
      sc.w zero, [zero], ->s5
      sc.w zero, [zero], ->s6
      sc.w zero, [zero], ->s7
      sc.w zero, [zero], ->s8
      sc.w zero, [zero], ->x0
      sc.w zero, [zero], ->x1
      sc.w zero, [zero], ->x2
      sc.w zero, [zero], ->x3
      sc.w zero, [zero], ->discard24
      sc.w zero, [zero], ->discard25
      sc.w zero, [zero], ->discard26
      sc.w zero, [zero], ->discard27
      sc.w zero, [zero], ->discard28
      sc.w zero, [zero], ->discard29
      sc.w zero, [zero], ->u
      sc.w zero, [zero], ->t
    expect: {sp: 1, a0: 1, a1: 1, a2: 1, a3: 1, a4: 1, a5: 1, a6: 1, a7: 1, ra: 1, s0: 1, s1: 1, s2: 1, s3: 1, s4: 1, s5: 1, s6: 1, s7: 1, s8: 1, x0: 1, x1: 1, x2: 1, x3: 1, t: [1], u: [1]}
  - name: a difference only in bit 6
    given: {a0: 0x800, a1: 0x840}
  - name: a difference only in bit 7
    given: {a0: 0x800, a1: 0x880}
  - name: a difference only in bit 8
    given: {a0: 0x800, a1: 0x900}
  - name: a difference only in bit 9
    given: {a0: 0x800, a1: 0xa00}
  - name: a difference only in bit 10
    given: {a0: 0x800, a1: 0xc00}
  - name: a difference only in bit 11
    given: {a0: 0x800}
  - name: a difference only in bit 12
    given: {a0: 0x800, a1: 0x1800}
  - name: a difference only in bit 13
    given: {a0: 0x800, a1: 0x2800}
  - name: a difference only in bit 14
    given: {a0: 0x800, a1: 0x4800}
  - name: a difference only in bit 15
    given: {a0: 0x800, a1: 0x8800}
  - name: a difference only in bit 16
    given: {a0: 0x800, a1: 0x10800}
  - name: a difference only in bit 17
    given: {a0: 0x800, a1: 0x20800}
  - name: a difference only in bit 18
    given: {a0: 0x800, a1: 0x40800}
  - name: a difference only in bit 19
    given: {a0: 0x800, a1: 0x80800}
  - name: a difference only in bit 20
    given: {a0: 0x800, a1: 0x100800}
  - name: a difference only in bit 21
    given: {a0: 0x800, a1: 0x200800}
  - name: a difference only in bit 22
    given: {a0: 0x800, a1: 0x400800}
  - name: a difference only in bit 23
    given: {a0: 0x800, a1: 0x800800}
  - name: a difference only in bit 24
    given: {a0: 0x800, a1: 0x1000800}
  - name: a difference only in bit 25
    given: {a0: 0x800, a1: 0x2000800}
  - name: a difference only in bit 26
    given: {a0: 0x800, a1: 0x4000800}
  - name: a difference only in bit 27
    given: {a0: 0x800, a1: 0x8000800}
  - name: a difference only in bit 28
    given: {a0: 0x800, a1: 0x10000800}
  - name: a difference only in bit 29
    given: {a0: 0x800, a1: 0x20000800}
  - name: a difference only in bit 30
    given: {a0: 0x800, a1: 0x40000800}
  - name: a difference only in bit 31
    given: {a0: 0x800, a1: 0x80000800}
  - name: a difference only in bit 32
    given: {a0: 0x800, a1: 0x100000800}
  - name: a difference only in bit 33
    given: {a0: 0x800, a1: 0x200000800}
  - name: a difference only in bit 34
    given: {a0: 0x800, a1: 0x400000800}
  - name: a difference only in bit 35
    given: {a0: 0x800, a1: 0x800000800}
  - name: a difference only in bit 36
    given: {a0: 0x800, a1: 0x1000000800}
  - name: a difference only in bit 37
    given: {a0: 0x800, a1: 0x2000000800}
  - name: a difference only in bit 38
    given: {a0: 0x800, a1: 0x4000000800}
  - name: a difference only in bit 39
    given: {a0: 0x800, a1: 0x8000000800}
  - name: a difference only in bit 40
    given: {a0: 0x800, a1: 0x10000000800}
  - name: a difference only in bit 41
    given: {a0: 0x800, a1: 0x20000000800}
  - name: a difference only in bit 42
    given: {a0: 0x800, a1: 0x40000000800}
  - name: a difference only in bit 43
    given: {a0: 0x800, a1: 0x80000000800}
  - name: a difference only in bit 44
    given: {a0: 0x800, a1: 0x100000000800}
  - name: a difference only in bit 45
    given: {a0: 0x800, a1: 0x200000000800}
  - name: a difference only in bit 46
    given: {a0: 0x800, a1: 0x400000000800}
  - name: a difference only in bit 47
    given: {a0: 0x800, a1: 0x800000000800}
  - name: a difference only in bit 48
    given: {a0: 0x800, a1: 0x1000000000800}
  - name: a difference only in bit 49
    given: {a0: 0x800, a1: 0x2000000000800}
  - name: a difference only in bit 50
    given: {a0: 0x800, a1: 0x4000000000800}
  - name: a difference only in bit 51
    given: {a0: 0x800, a1: 0x8000000000800}
  - name: a difference only in bit 52
    given: {a0: 0x800, a1: 0x10000000000800}
  - name: a difference only in bit 53
    given: {a0: 0x800, a1: 0x20000000000800}
  - name: a difference only in bit 54
    given: {a0: 0x800, a1: 0x40000000000800}
  - name: a difference only in bit 55
    given: {a0: 0x800, a1: 0x80000000000800}
  - name: a difference only in bit 56
    given: {a0: 0x800, a1: 0x100000000000800}
  - name: a difference only in bit 57
    given: {a0: 0x800, a1: 0x200000000000800}
  - name: a difference only in bit 58
    given: {a0: 0x800, a1: 0x400000000000800}
  - name: a difference only in bit 59
    given: {a0: 0x800, a1: 0x800000000000800}
  - name: a difference only in bit 60
    given: {a0: 0x800, a1: 0x1000000000000800}
  - name: a difference only in bit 61
    given: {a0: 0x800, a1: 0x2000000000000800}
  - name: a difference only in bit 62
    given: {a0: 0x800, a1: 0x4000000000000800}
  - name: a difference only in bit 63
    given: {a0: 0x800, a1: 0x8000000000000800}
- rule: Any write to the line ends its reservation
  given: {tpc: 0xfc, a0: 0x81c, x3: 0x818}
  cases:
  - name: after SW
    given: {a0: 0xb54873eb8db39708, a1: 0x81c, a2: -7, memory: {0x800: d925ff55}}
    run: lr.w [x3], ->zero; sw a0, [a1, a2<<2]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x800: 0897b38d}}
  - name: after SW.U
    given: {a0: 0xb54c952fdad7f4f4, a1: 0x812, a2: 14, memory: {0x820: f5a3cd9f}}
    run: lr.w [x3], ->zero; sw.u a0, [a1, a2]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x820: f4f4d7da}}
  - name: after SWI
    given: {a0: 0x5930582bee0bdaea, a1: 0x840, memory: {0x818: 5d525501}}
    run: lr.w [x3], ->zero; swi a0, [a1, -10]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x818: eada0bee}}
  - name: after SWI.U
    given: {a0: 0x98c20784dbc366b9, a1: 0x831, memory: {0x838: 39573eac}}
    run: lr.w [x3], ->zero; swi.u a0, [a1, 7]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x838: b966c3db}}
  - name: after SW.PCR
    given: {a0: 0x85cf42f7ee95a251, memory: {0x804: c74908d8}}
    run: lr.w [x3], ->zero; sw.pcr a0, [0x1c1]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x804: 51a295ee}}
  - name: after HL.SWI
    given: {a0: 0xffb0896c2f4d7ed5, a1: 0x868, memory: {0x82c: 9580aae0}}
    run: lr.w [x3], ->zero; hl.swi a0, [a1, -15]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x82c: d57e4d2f}}
  - name: after HL.SWI.U
    given: {a0: 0x51d63ce2b5a76782, a1: 0x826, memory: {0x824: e18a5f6e}}
    run: lr.w [x3], ->zero; hl.swi.u a0, [a1, -2]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x824: 8267a7b5}}
  - name: after HL.SW.PCR
    given: {a0: 0xb8471119e335fa77, memory: {0x81c: 8d77afe3}}
    run: lr.w [x3], ->zero; hl.sw.pcr a0, [0x1c7]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x81c: 77fa35}}
  - name: after HL.SWP
    given: {a0: 0x7ce94cb21955c357, a1: 0x3918f3e227ed3c69, a2: 0x7f4, a3: 2, memory: {0x7fc: 79856b3c5b92dc7f}}
    run: lr.w [x3], ->zero; hl.swp a0, a1, [a2, a3<<2]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x7fc: 57c35519693ced27}}
  - name: after HL.SWP.U
    given: {a0: 0x8d20f02535a09d0b, a1: 0x3aad20b2c3ab4565, a2: 0x804, a3: -8, memory: {0x7fc: 2b01d8473f9b0397}}
    run: lr.w [x3], ->zero; hl.swp.u a0, a1, [a2, a3]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x7fc: 0b9da0356545abc3}}
  - name: after HL.SWIP
    given: {a0: 0x15fae1ff0637e66b, a1: 0x39938a3bf115139d, a2: 0x834, memory: {0x7fc: 55db9342935efbdb}}
    run: lr.w [x3], ->zero; hl.swip a0, a1, [a2, -14]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x7fc: 6be637069d1315f1}}
  - name: after HL.SWIP.U
    given: {a0: 0xeb6eb847373dd7c0, a1: 0x8f57af67d83a6a62, a2: 0x7f5, memory: {0x7fc: b12220ab73d4654b}}
    run: lr.w [x3], ->zero; hl.swip.u a0, a1, [a2, 7]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x7fc: c0d73d37626a3ad8}}
  - name: after HL.SW.PR
    given: {a0: 0xcca2b1168fea4a6a, a1: 0x7f0, a2: 12, a3: -91, memory: {0x820: 4988e712}}
    run: lr.w [x3], ->zero; hl.sw.pr a0, [a1, a2<<2], ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0x820, u: [1], memory: {0x820: 6a4aea8f}}
  - name: after HL.SW.UPR
    given: {a0: 0x79c7a754e67627b, a1: 0x805, a2: 15, a3: -91, memory: {0x814: 1b57189c}}
    run: lr.w [x3], ->zero; hl.sw.upr a0, [a1, a2], ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0x814, u: [1], memory: {0x814: 7b62674e}}
  - name: after HL.SWI.PR
    given: {a0: 0x6c7a529425b6f808, a1: 0x828, a2: -91, memory: {0x808: 21b9de11}}
    run: lr.w [x3], ->zero; hl.swi.pr a0, [a1, -8], ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x808, u: [1], memory: {0x808: 08f8b625}}
  - name: after HL.SWI.UPR
    given: {a0: 0x444fb3676e1abc79, a1: 0x81d, a2: -91, memory: {0x814: 7b505b60}}
    run: lr.w [x3], ->zero; hl.swi.upr a0, [a1, -9], ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x814, u: [1], memory: {0x814: 79bc1a6e}}
  - name: after HL.SW.PO
    given: {a0: 0xfc8c97ecb6ad616e, a1: 0x82c, a2: -8, a3: -91, memory: {0x82c: d1ff3fd1}}
    run: lr.w [x3], ->zero; hl.sw.po a0, [a1, a2<<2], ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0x80c, u: [1], memory: {0x82c: 6e61adb6}}
  - name: after HL.SW.UPO
    given: {a0: 0xe03b66595b88ca4b, a1: 0x808, a2: -5, a3: -91, memory: {0x808: eb00bd7d}}
    run: lr.w [x3], ->zero; hl.sw.upo a0, [a1, a2], ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0x803, u: [1], memory: {0x808: 4bca885b}}
  - name: after HL.SWI.PO
    given: {a0: 0x41c62d6e42e80653, a1: 0x820, a2: -91, memory: {0x820: 412df4a1}}
    run: lr.w [x3], ->zero; hl.swi.po a0, [a1, 13], ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x854, u: [1], memory: {0x820: 5306e842}}
  - name: after HL.SWI.UPO
    given: {a0: 0xeaa3088cdbe440d0, a1: 0x820, a2: -91, memory: {0x820: 91ce17fc}}
    run: lr.w [x3], ->zero; hl.swi.upo a0, [a1, 14], ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x82e, u: [1], memory: {0x820: d040e4db}}
  - name: after C.SWI
    given: {a0: 0x7ec, t: [0x39a294120439278f], memory: {0x804: 016fdcd8}}
    run: lr.w [x3], ->zero; c.swi t#1, [a0, 6]; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x804: 8f273904}}
  - name: after SWAPW
    given: {a0: 0x83c, a1: 0x92385b213cc8f7e0, a2: -91, memory: {0x83c: 74b1de11}}
    run: lr.w [x3], ->zero; swapw.rl [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x11deb174, u: [1], memory: {0x83c: e0f7c83c}}
  - name: after CASW
    given: {a1: 0x7ce522bcdf94b30c, a2: 0x313fc681d1e5cbfd, a3: -91, memory: {0x81c: 0cb394df}}
    run: lr.w [x3], ->zero; casw [a0], a1, a2, ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0xffffffffdf94b30c, u: [1], memory: {0x81c: fdcbe5d1}}
  - name: after HL.CASW
    given: {a0: 0x838, a1: 0x5446a67c9ffc8625, a2: 0xb42a71a5b9870fdf, a3: -91, memory: {0x838: 2586fc9f}}
    run: lr.w [x3], ->zero; hl.casw.aqf [a0], a1, a2, ->a3; sc.w x3, [x3], ->u
    expect: {a3: 0xffffffff9ffc8625, u: [1], memory: {0x838: df0f87b9}}
  - name: after LW.ADD
    given: {a1: 0xa35e11dd491031a8, a2: -91, memory: {0x81c: b8becb70}}
    run: lr.w [x3], ->zero; lw.add.rl [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x70cbbeb8, u: [1], memory: {0x81c: 60f0dbb9}}
  - name: after LW.AND
    given: {a0: 0x824, a1: 0x784dced53fc8265b, a2: -91, memory: {0x824: 887c54ad}}
    run: lr.w [x3], ->zero; lw.and.f [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0xffffffffad547c88, u: [1], memory: {0x824: 0824402d}}
  - name: after LW.OR
    given: {a0: 0x824, a1: 0xdc35e4af8ea5c3e7, a2: -91, memory: {0x824: 905ad929}}
    run: lr.w [x3], ->zero; lw.or.aq [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x29d95a90, u: [1], memory: {0x824: f7dbfdaf}}
  - name: after LW.XOR
    given: {a0: 0x830, a1: 0x478377e33d5afa2c, a2: -91, memory: {0x830: cc26bda9}}
    run: lr.w [x3], ->zero; lw.xor.rl [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0xffffffffa9bd26cc, u: [1], memory: {0x830: e0dce794}}
  - name: after LW.SMAX
    given: {a0: 0x808, a1: 0x6326bfa9, a2: -91, memory: {0x808: 0a98be51}}
    run: lr.w [x3], ->zero; lw.smax.rlf [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x51be980a, u: [1], memory: {0x808: a9bf2663}}
  - name: after LW.SMIN
    given: {a1: 0x43d7111a, a2: -91, memory: {0x81c: abce9554}}
    run: lr.w [x3], ->zero; lw.smin.aqrlf [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x5495ceab, u: [1], memory: {0x81c: 1a11d743}}
  - name: after LW.UMAX
    given: {a0: 0x80c, a1: 0x700d9fc0, a2: -91, memory: {0x80c: ed8bcf43}}
    run: lr.w [x3], ->zero; lw.umax.aq [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x43cf8bed, u: [1], memory: {0x80c: c09f0d70}}
  - name: after LW.UMIN
    given: {a0: 0x820, a1: 0x558c3cbf, a2: -91, memory: {0x820: 2b40045f}}
    run: lr.w [x3], ->zero; lw.umin.rl [a0], a1, ->a2; sc.w x3, [x3], ->u
    expect: {a2: 0x5f04402b, u: [1], memory: {0x820: bf3c8c55}}
  - name: after SW.ADD
    given: {a0: 0x800, a1: 0x76392588c4b3ad5a, memory: {0x800: da2446bd}}
    run: lr.w [x3], ->zero; sw.add [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x800: 34d2f981}}
  - name: after SW.AND
    given: {a0: 0x838, a1: 0xe50df67047115bcc, memory: {0x838: f8448dfb}}
    run: lr.w [x3], ->zero; sw.and.rlf [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x838: c8400143}}
  - name: after SW.OR
    given: {a0: 0x808, a1: 0x1f31ae9b0d0e1a06, memory: {0x808: 92e503a7}}
    run: lr.w [x3], ->zero; sw.or.rlf [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x808: 96ff0faf}}
  - name: after SW.XOR
    given: {a0: 0x824, a1: 0x2b10b2f53ea0fe8b, memory: {0x824: b5df1d34}}
    run: lr.w [x3], ->zero; sw.xor [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x824: 3e21bd0a}}
  - name: after SW.SMAX
    given: {a0: 0x808, a1: 0x54adbc60, memory: {0x808: 4d2cdb50}}
    run: lr.w [x3], ->zero; sw.smax.rl [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x808: 60bcad54}}
  - name: after SW.SMIN
    given: {a0: 0x834, a1: 0x66a8988d, memory: {0x834: c6e34f6d}}
    run: lr.w [x3], ->zero; sw.smin.rlf [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x834: 8d98a866}}
  - name: after SW.UMAX
    given: {a0: 0x828, a1: 0x78a7a71c, memory: {0x828: 4adc8c57}}
    run: lr.w [x3], ->zero; sw.umax.f [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x828: 1ca7a778}}
  - name: after SW.UMIN
    given: {a0: 0x830, a1: 0x6a44f7cf, memory: {0x830: 0128947c}}
    run: lr.w [x3], ->zero; sw.umin.rlf [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x830: cff7446a}}
  - name: after DMA
    given: {a0: 0x400, a1: 0x83f, memory: {0x3fe: f64adec9a9b7b238 776d9b3f96272bd3 de35cbfe37b44057 de3c0494e65139f9 a8e1ae1c2d981ac2 fd9b4e1faf32d1ff ac99730fcad91ede 5344962cab480c69 ef6d3df2}}
    run: lr.w [x3], ->zero; dma [a0], a1; sc.w x3, [x3], ->u
    expect: {u: [1], memory: {0x83f: dec9a9b7b238776d 9b3f96272bd3de35 cbfe37b44057de3c 0494e65139f9a8e1 ae1c2d981ac2fd9b 4e1faf32d1ffac99 730fcad91ede5344 962cab480c69ef6d}}
