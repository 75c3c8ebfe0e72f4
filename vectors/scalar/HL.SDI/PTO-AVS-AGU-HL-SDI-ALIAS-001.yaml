id: PTO-AVS-AGU-HL-SDI-ALIAS-001
summary: "HL.SDI: routing, aliasing, nowhere, every code"
instruction: HL.SDI
origin: avs fill, with the model's results
cases:
- rule: A read leaves a queue as it is, and a push drops its oldest entry
  cases:
  - name: full queues, T to U
    given: {t: [24, 25, 26, 0xd8c4f6de447175fe], u: [28, 29, 30, 0xa00], memory: {0xa20: 31da25bcf004a286}}
    run: hl.sdi t#4, [u#4, 4]
    expect: {memory: {0xa20: fe757144def6c4d8}}
  - name: full queues, U to T
    given: {t: [24, 25, 26, 0xa00], u: [28, 29, 30, 0x9db10bc16a0bf808], memory: {0x9a0: 311315f1f9d97cbe}}
    run: hl.sdi u#4, [t#4, -12]
    expect: {memory: {0x9a0: 08f80b6ac10bb19d}}
- rule: Sources are read before any result is written, and results are written in order
  cases:
  - name: one register in every source
    given: {x3: 0x9a8, memory: {0xa18: c9e781307babb97e}}
    run: hl.sdi x3, [x3, 14]
    expect: {memory: {0xa18: a809000000000000}}
- rule: The zero register reads as 0, and a result sent there or to a discard code is lost
  cases:
  - name: SrcD is zero
    given: {a0: 0x8d8, memory: {0x910: c3f43f70affae502}}
    run: hl.sdi zero, [a0, 7]
    expect: {memory: {0x910: 0000000000000000}}
  - name: SrcR is zero
    given: {a0: 0xdef4b2b56e66a4b3, memory: {0x70: e56897bb05aa0bde}}
    run: hl.sdi a0, [zero, 14]
    expect: {memory: {0x70: b3a4666eb5b2f4}}
- rule: Each code of each field means what it should
  cases:
  - name: turns 0 to 10
    given: {sp: 0xf5bade2a3fa0f71d, a0: 0xa20ab490f079c779, a1: 0xebe7be9b2a4ab730, a2: 0xc0e664fe9641d7f2, a3: 0xa6c3392c79c973d1, a4: 0x83e255fbcb703bc4, a5: 0xcaf4b6ec64d20f2d, a6: 0xb350d2f4a01b776, a7: 0x90b2762f9b83253a, ra: 0x68e910f13c56474f, s0: 0xd5470b42dfbdf484, s2: 0x7a0, s3: 0x470, s4: 0x868, s5: 0x738, s6: 0xffffffffff000980, s7: 0x1000ae0, s8: 0x888, x0: 0x4d0, x1: 0x760, x2: 0x540, x3: 0x610, memory: {0x470: c5a483512fe95834, 0x508: a935a6ee655c41ee, 0x518: 81b2a39c1e38025a, 0x628: 2b28cabb25dac437, 0x730: ffd7eda5a170749c, 0x778: 252e31e98bc2f74d, 0x7f0: a183385a16e7b7ad, 0x870: 73d745714a55fa1a, 0x8b8: 95484989edee09bd, 0x978: 13b4806a931bb53e, 0xae0: c788d836821ddb26}}
    run: |
      hl.sdi sp, [s2, 10]
      hl.sdi a0, [s3, 0]
      hl.sdi a1, [s4, 1]
      hl.sdi a2, [s5, -1]
      hl.sdi a3, [s6, 0x1fffff]
      hl.sdi a4, [s7, -0x200000]
      hl.sdi a5, [s8, 6]
      hl.sdi a6, [x0, 7]
      hl.sdi a7, [x1, 3]
      hl.sdi ra, [x2, -5]
      hl.sdi s0, [x3, 3]
    expect: {memory: {0x470: 79c779f090b40aa2, 0x508: 76b7014a2f0d350b, 0x518: 4f47563cf110e968, 0x628: 84f4bddf420b47d5, 0x730: f2d74196fe64e6c0, 0x778: 3a25839b2f76b290, 0x7f0: 1df7a03f2adebaf5, 0x870: 30b74a2a9bbee7eb, 0x8b8: 2d0fd264ecb6f4ca, 0x978: d173c9792c39c3a6, 0xae0: c43b70cbfb55e283}}
  - name: turns 11 to 21
    given: {sp: 0x490, a0: 0xa38, a1: 0x950, a2: 0x6f8, a3: 0x8b8, a4: 0xa78, a5: 0x998, a6: 0x428, a7: 0x600, ra: 0x4f0, s0: 0x8b8, s1: 0xf0b28de64ae07f1e, s2: 0x6149b66c76b3818f, s3: 0x22e1712a0058a8ed, s4: 0x512860e47837e341, s5: 0x216a5fafc2fd5ced, s6: 0x9d5477f9b633ded8, s7: 0x6d95d28d2b2dc265, s8: 0xbee14ff74d8cf891, x0: 0x7250cb5525f7f06b, x1: 0x39ee9fcfb0a7db6a, x2: 0x766326f2d4837982, memory: {0x460: e9e10e983a4a1bcf, 0x480: 7949377db06e027f, 0x560: 01cd2b2dd4c2ea6e, 0x5e0: 833abd96de330351, 0x6d0: 6154c31ea8877a89, 0x878: cd56c29447833d98, 0x908: 0bae31def1f64a2f, 0x9a8: df73233704b5d028, 0x9e8: e59d5e9c8dce4da5 57f2f3596ebe45a0, 0xa68: df90a36af29ba0}}
    run: |
      hl.sdi s1, [sp, -6]
      hl.sdi s2, [a0, -10]
      hl.sdi s3, [a1, 11]
      hl.sdi s4, [a2, -5]
      hl.sdi s5, [a3, 10]
      hl.sdi s6, [a4, -2]
      hl.sdi s7, [a5, 11]
      hl.sdi s8, [a6, 11]
      hl.sdi x0, [a7, -4]
      hl.sdi x1, [ra, 14]
      hl.sdi x2, [s0, -8]
    expect: {memory: {0x460: 1e7fe04ae68db2f0, 0x480: 91f88c4df74fe1be, 0x560: 6adba7b0cf9fee39, 0x5e0: 6bf0f72555cb5072, 0x6d0: 41e33778e4602851, 0x878: 827983d4f2266376, 0x908: ed5cfdc2af5f6a21, 0x9a8: eda858002a71e122, 0x9e8: 8f81b3766cb64961 65c22d2b8dd2956d, 0xa68: d8de33b6f977549d}}
  - name: turns 22 to 26
    given: {sp: 0xabaed3acf128d533, s1: 0x8c0, s2: 0x5f0, x3: 0x87d19907f0713747, t: [0x49117ebb78927f12, 0x34e0c70a109f5c16, 0x976d3c3514671776], u: [28, 0x998, 0x800, 0x508], memory: {0x530: a5ad83b5d2e61a82, 0x5d8: 0d503332427fa42d, 0x820: 03886fd0b2815789, 0x8a8: 8bc07f0c1160769e, 0x9d0: 094873f8b6807ace}}
    run: hl.sdi x3, [s1, -3]; hl.sdi sp, [s2, -3]; hl.sdi t#1, [u#2, 7]; hl.sdi t#2, [u#3, 4]; hl.sdi t#3, [u#4, 5]
    expect: {memory: {0x530: 76176714353c6d97, 0x5d8: 33d528f1acd3aeab, 0x820: 165c9f100ac7e034, 0x8a8: 473771f00799d187, 0x9d0: 127f9278bb7e1149}}
  - name: turns 27 to 29
    given: {t: [0xa80, 0x5b8, 0x900, 0x6d35c74bf41bc9b2], u: [0x56800cbffb98a453, 0xec884009a9698c0b], memory: {0x590: 4f1a775e5886a2eb, 0x958: 813610c9892d2678, 0xab0: 978cf3f6af0eadb6}}
    run: hl.sdi t#4, [t#1, 6]; hl.sdi u#1, [t#2, -5]; hl.sdi u#2, [t#3, 11]
    expect: {memory: {0x590: 53a498fbbf0c8056, 0x958: 0b8c69a9094088ec, 0xab0: b2c91bf44bc7356d}}
  - name: turns 30 to 31
    given: {t: [24, 25, 26, 0x738], u: [0x5e8, 29, 0xedaa476ef40b61c1, 0x5872e03da06e8de0], memory: {0x590: 651d70b42c1e1749, 0x740: 2d29b38918bcefc9}}
    run: hl.sdi u#3, [t#4, 1]; hl.sdi u#4, [u#1, -11]
    expect: {memory: {0x590: e08d6ea03de07258, 0x740: c1610bf46e47aaed}}
