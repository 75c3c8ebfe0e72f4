id: PTO-AVS-SCALAR-SC-D-MISS-001
summary: SC.D stores nothing without a reservation
instruction: SC.D
origin: avs fill, with the model's results
run: lr.d [a0], ->zero; sc.d a0, [a1], ->u
cases:
- rule: Without a reservation of its line, SC gives 1, checks nothing and stores nothing
  given: {a0: 0x818}
  run: sc.d a2, [a1], ->u
  cases:
  - name: no reservation
    given: {a1: 0x800, a2: 0x497aeb1ad1933f70}
    expect: {u: [1]}
  - name: no reservation, at address 0
    given: {a2: 0x9b9419a466a1cdc9}
    expect: {u: [1]}
  - name: the line below
    given: {a1: 0x7f8, a2: 0x96e2c5a3dff7854e}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->u
    expect: {u: [1]}
  - name: the line above
    given: {a1: 0x840, a2: 0xf1becaa3fdfa55a6}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->u
    expect: {u: [1]}
  - name: a misaligned address
    given: {a1: 0x841, a2: 0x716ad06db65811b1}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->u
    expect: {u: [1]}
  - name: an address out of reach
    given: {a1: -1, a2: 0xe4183e39f01f778b}
    expect: {u: [1]}
  - name: after a store that succeeded
    given: {a1: 0x800, a2: 0xb6ce60b748b6f304}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->u; sc.d a0, [a0], ->u
    expect: {u: [1, 0], memory: {0x800: 04f3b648b760ceb6}}
  - name: after one that missed
    given: {a1: 0x840, a2: 0xafca7b721debfb34}
    run: lr.d [a0], ->zero; sc.d a2, [a1], ->u; sc.d a0, [a0], ->u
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
  - name: after SD
    given: {a0: 7, a1: 0x888, a2: -14}
    run: lr.d [x3], ->zero; sd a0, [a1, a2<<3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x818: 07}}
  - name: after SD.U
    given: {a0: 7, a1: 0x805, a2: 11}
    run: lr.d [x3], ->zero; sd.u a0, [a1, a2]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x810: 07}}
  - name: after SDI
    given: {a0: 7, a1: 0x7f0}
    run: lr.d [x3], ->zero; sdi a0, [a1, 2]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x800: 07}}
  - name: after SDI.U
    given: {a0: 7, a1: 0x80d}
    run: lr.d [x3], ->zero; sdi.u a0, [a1, -5]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x808: 07}}
  - name: after SD.PCR
    given: {tpc: 0xfc, a0: 7}
    run: lr.d [x3], ->zero; sd.pcr a0, [0x1c2]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x808: 07}}
  - name: after HL.SDI
    given: {a0: 7, a1: 0x810}
    run: lr.d [x3], ->zero; hl.sdi a0, [a1, 5]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x838: 07}}
  - name: after HL.SDI.U
    given: {a0: 7, a1: 0x83b}
    run: lr.d [x3], ->zero; hl.sdi.u a0, [a1, -3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x838: 07}}
  - name: after HL.SD.PCR
    given: {tpc: 0xfc, a0: 7}
    run: lr.d [x3], ->zero; hl.sd.pcr a0, [0x1ca]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x828: 07}}
  - name: after HL.SDP
    given: {a0: 7, a1: 9, a2: 0x7c0, a3: 7}
    run: lr.d [x3], ->zero; hl.sdp a0, a1, [a2, a3<<3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x7f8: 0700000000000000 09}}
  - name: after HL.SDP.U
    given: {a0: 7, a1: 9, a2: 0x7e9, a3: 15}
    run: lr.d [x3], ->zero; hl.sdp.u a0, a1, [a2, a3]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x7f8: 0700000000000000 09}}
  - name: after HL.SDIP
    given: {a0: 7, a1: 9, a2: 0x7c0}
    run: lr.d [x3], ->zero; hl.sdip a0, a1, [a2, 7]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x7f8: 0700000000000000 09}}
  - name: after HL.SDIP.U
    given: {a0: 7, a1: 9, a2: 0x7eb}
    run: lr.d [x3], ->zero; hl.sdip.u a0, a1, [a2, 13]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x7f8: 0700000000000000 09}}
  - name: after HL.SD.PR
    given: {a0: 7, a1: 0x7c8, a2: 14, a3: -91}
    run: lr.d [x3], ->zero; hl.sd.pr a0, [a1, a2<<3], ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x838, u: [1], memory: {0x838: 07}}
  - name: after HL.SD.UPR
    given: {a0: 7, a1: 0x832, a2: -10, a3: -91}
    run: lr.d [x3], ->zero; hl.sd.upr a0, [a1, a2], ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x828, u: [1], memory: {0x828: 07}}
  - name: after HL.SDI.PR
    given: {a0: 7, a1: 0x8a8, a2: -91}
    run: lr.d [x3], ->zero; hl.sdi.pr a0, [a1, -15], ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x830, u: [1], memory: {0x830: 07}}
  - name: after HL.SDI.UPR
    given: {a0: 7, a1: 0x815, a2: -91}
    run: lr.d [x3], ->zero; hl.sdi.upr a0, [a1, 11], ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x820, u: [1], memory: {0x820: 07}}
  - name: after HL.SD.PO
    given: {a0: 7, a1: 0x838, a2: 1, a3: -91}
    run: lr.d [x3], ->zero; hl.sd.po a0, [a1, a2<<3], ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x840, u: [1], memory: {0x838: 07}}
  - name: after HL.SD.UPO
    given: {a0: 7, a1: 0x818, a2: 7, a3: -91}
    run: lr.d [x3], ->zero; hl.sd.upo a0, [a1, a2], ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x81f, u: [1], memory: {0x818: 07}}
  - name: after HL.SDI.PO
    given: {a0: 7, a1: 0x838, a2: -91}
    run: lr.d [x3], ->zero; hl.sdi.po a0, [a1, -4], ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x818, u: [1], memory: {0x838: 07}}
  - name: after HL.SDI.UPO
    given: {a0: 7, a1: 0x828, a2: -91}
    run: lr.d [x3], ->zero; hl.sdi.upo a0, [a1, -9], ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x81f, u: [1], memory: {0x828: 07}}
  - name: after C.SDI
    given: {a0: 0x7c8, t: [7]}
    run: lr.d [x3], ->zero; c.sdi t#1, [a0, 12]; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x828: 07}}
  - name: after SWAPD
    given: {a0: 0x838, a1: 0x214e90eeb861e468, a2: -91, memory: {0x838: 1a09e0332cb34803}}
    run: lr.d [x3], ->zero; swapd.aq [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x348b32c33e0091a, u: [1], memory: {0x838: 68e461b8ee904e21}}
  - name: after CASD
    given: {a0: 0x828, a1: 0x7ec41b652e9e2793, a2: 0x2ea5c7ab3a14b58f, a3: -91, memory: {0x828: 93279e2e651bc47e}}
    run: lr.d [x3], ->zero; casd.aqrl [a0], a1, a2, ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x7ec41b652e9e2793, u: [1], memory: {0x828: 8fb5143aabc7a52e}}
  - name: after HL.CASD
    given: {a0: 0x828, a1: 0x625a92800e845644, a2: 0x929cb330e3007219, a3: -91, memory: {0x828: 4456840e80925a62}}
    run: lr.d [x3], ->zero; hl.casd.f [a0], a1, a2, ->a3; sc.d x3, [x3], ->u
    expect: {a3: 0x625a92800e845644, u: [1], memory: {0x828: 197200e330b39c92}}
  - name: after LD.ADD
    given: {a0: 0x810, a1: 0x4dc8135d7477ab44, a2: -91, memory: {0x810: a358fa031428c8cf}}
    run: lr.d [x3], ->zero; ld.add [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0xcfc8281403fa58a3, u: [1], memory: {0x810: e7037278713b901d}}
  - name: after LD.AND
    given: {a0: 0x818, a1: 0x451d7c9893d6fdfd, a2: -91, memory: {0x818: 45031ef4aed49c51}}
    run: lr.d [x3], ->zero; ld.and.aq [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x519cd4aef41e0345, u: [1], memory: {0x819: 01169088541c41}}
  - name: after LD.OR
    given: {a0: 0x830, a1: 0xc7586098855284cd, a2: -91, memory: {0x830: c0e7efc21e299cd4}}
    run: lr.d [x3], ->zero; ld.or.rlf [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0xd49c291ec2efe7c0, u: [1], memory: {0x830: cde7ffc79e69dcd7}}
  - name: after LD.XOR
    given: {a0: 0x830, a1: 0xfd14d2d1798e2d39, a2: -91, memory: {0x830: 14079100dda9d65f}}
    run: lr.d [x3], ->zero; ld.xor [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x5fd6a9dd00910714, u: [1], memory: {0x830: 2d2a1f790c7bc2a2}}
  - name: after LD.SMAX
    given: {a0: 0x800, a1: 0x6824b75a6ddaabec, a2: -91, memory: {0x800: f541c1480d755258}}
    run: lr.d [x3], ->zero; ld.smax.rl [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x5852750d48c141f5, u: [1], memory: {0x800: ecabda6d5ab72468}}
  - name: after LD.SMIN
    given: {a0: 0x828, a1: 0x6f7256c22ee62d7c, a2: -91, memory: {0x828: 4690def9d537f070}}
    run: lr.d [x3], ->zero; ld.smin [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x70f037d5f9de9046, u: [1], memory: {0x828: 7c2de62ec256726f}}
  - name: after LD.UMAX
    given: {a0: 0x800, a1: 0x7cecd3b7f40e8a8f, a2: -91, memory: {0x800: 3bd3503c838ca84e}}
    run: lr.d [x3], ->zero; ld.umax.rl [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x4ea88c833c50d33b, u: [1], memory: {0x800: 8f8a0ef4b7d3ec7c}}
  - name: after LD.UMIN
    given: {a0: 0x808, a1: 0x49da2ea12e107ce9, a2: -91, memory: {0x808: 760a3bd067852a71}}
    run: lr.d [x3], ->zero; ld.umin.aqf [a0], a1, ->a2; sc.d x3, [x3], ->u
    expect: {a2: 0x712a8567d03b0a76, u: [1], memory: {0x808: e97c102ea12eda49}}
  - name: after SD.ADD
    given: {a0: 0x838, a1: 0x3dcba1b5be551da0, memory: {0x838: 920fae8f4db0e876}}
    run: lr.d [x3], ->zero; sd.add.rlf [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x838: 322d034e0352b4b4}}
  - name: after SD.AND
    given: {a0: 0x808, a1: 0x16cb7d108ac294ca, memory: {0x808: 40667d853d301092}}
    run: lr.d [x3], ->zero; sd.and [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x809: 04408010300012}}
  - name: after SD.OR
    given: {a0: 0x800, a1: 0xb72732b2ccf6ca0f, memory: {0x800: b513e1f918b5d2c9}}
    run: lr.d [x3], ->zero; sd.or [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x800: bfdbf7fdbab7f7ff}}
  - name: after SD.XOR
    given: {a0: 0x810, a1: 0xd7ef9760b9501913, memory: {0x810: 4c651fbfc322bb07}}
    run: lr.d [x3], ->zero; sd.xor [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x810: 5f7c4f06a3b554d0}}
  - name: after SD.SMAX
    given: {a0: 0x838, a1: 0x78e8c9cf0fc81e12, memory: {0x838: 4c296a305b0cc069}}
    run: lr.d [x3], ->zero; sd.smax.f [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x838: 121ec80fcfc9e878}}
  - name: after SD.SMIN
    given: {a0: 0x828, a1: 0x634f630319bf2254, memory: {0x828: b6c21deff04e5172}}
    run: lr.d [x3], ->zero; sd.smin.rlf [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x828: 5422bf1903634f63}}
  - name: after SD.UMAX
    given: {a0: 0x818, a1: 0x5f5a7c14e5549686, memory: {0x818: eaed6577ed9ace50}}
    run: lr.d [x3], ->zero; sd.umax [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x818: 869654e5147c5a5f}}
  - name: after SD.UMIN
    given: {a0: 0x828, a1: 0x77ac9c26878c6fbe, memory: {0x828: ef11a5b4794ad079}}
    run: lr.d [x3], ->zero; sd.umin.f [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x828: be6f8c87269cac77}}
  - name: after DMA
    given: {a0: 0x400, a1: 0x83f, memory: {0x3fe: 2f75aab40b8dd1bd 18f33c6c6f145197 2c0ea4ec2d7c129e 940b9970ac282785 597dda202fc3be02 667ca9984c875476 e0d93390585d6a3f f0cbb9e070fac04d fb73a14d}}
    run: lr.d [x3], ->zero; dma [a0], a1; sc.d x3, [x3], ->u
    expect: {u: [1], memory: {0x83f: aab40b8dd1bd18f3 3c6c6f1451972c0e a4ec2d7c129e940b 9970ac282785597d da202fc3be02667c a9984c875476e0d9 3390585d6a3ff0cb b9e070fac04dfb73}}
