id: PTO-AVS-SCALAR-HL-CASH-MATCH-001
summary: "HL.CASH: elements, lanes, crossings, last places"
instruction: HL.CASH
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.cash [a0], a1, a2, ->a3
cases:
- rule: Just the element is read and written; a word is sign-extended, and less is not
  cases:
  - name: the smallest
    given: {a0: 0x4fc, a1: 0x4c98159128c78000, a2: 0xc2c3a4be501b7fff, memory: {0x4fa: ac580080934f}}
    expect: {a3: 0x8000, memory: {0x4fc: ff7f}}
  - name: the largest
    given: {a0: 0x95c, a1: 0xe8c708ff2d237fff, a2: 0x2aadebb385378000, memory: {0x95a: 8d1fff7f4dcb}}
    expect: {a3: 0x7fff, memory: {0x95c: 0080}}
  - name: zero
    given: {a0: 0x7b4, a1: 0x82d6ca9c1ff50000, a2: 0x16d8333b3f81ffff, memory: {0x7b2: 2c5c0000e166}}
    expect: {a3: 0, memory: {0x7b4: ffff}}
  - name: all ones
    given: {a0: 0x996, a1: 0x326dc3e71fc7ffff, a2: 0xda0e2554c22b0000, memory: {0x994: 7b6dffffeae5}}
    expect: {a3: 0xffff, memory: {0x996: 0000}}
  - name: mixed bytes
    given: {a0: 0x674, a1: 0x28d2ffaa2949ddaa, a2: 0xe4e3127e2dd92255, memory: {0x672: d38eaadde976}}
    expect: {a3: 0xddaa, memory: {0x674: 5522}}
  - name: their complement
    given: {a0: 0x714, a1: 0xcec2b2bc7c6d2255, a2: 0x31d12ad363e7ddaa, memory: {0x712: 56595522df6e}}
    expect: {a3: 0x2255, memory: {0x714: aadd}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x600, a0: 0x60dfc1bc96e3b65, a1: 0x8971df4a7f69fc03, a3: 0x622, a4: 0x9a6cc5599c0933d8, a5: 0xd805a21163a8f68, a7: 0x644, ra: 0x3190062d4ec7e75f, s0: 0x168d5729368fb734, s2: 0x666, s3: 0x854c7182b3d69ea4, s4: 0x515ceb3c402324a2, s6: 0x688, s7: 0x22b306589eca8e87, s8: 0xb9e8442683b51832, memory: {0x600: 653b, 0x622: d833, 0x644: 5fe7, 0x666: a49e, 0x688: 878e}}
    run: hl.cash.aq [sp], a0, a1, ->a2; hl.cash.f [a3], a4, a5, ->a6; hl.cash.rl [a7], ra, s0, ->s1; hl.cash.aqf [s2], s3, s4, ->s5; hl.cash.aq [s6], s7, s8, ->x0
    expect: {a2: 0x3b65, a6: 0x33d8, s1: 0xe75f, s5: 0x9ea4, x0: 0x8e87, memory: {0x600: 03fc, 0x622: 688f, 0x644: 34b7, 0x666: a224, 0x688: 3218}}
  - name: at byte 10 to 14
    given: {sp: 0x6aa, a0: 0x46105d72aa7f152d, a1: 0x658f3abb7fca0b0a, a3: 0x6cc, a4: 0xf170cc7dc36452f2, a5: 0xe376440439ff0199, a7: 0x6ee, ra: 0xe0002e47c872d470, s0: 0xf2bfd91060be3c35, memory: {0x6aa: 2d15, 0x6cc: f252, 0x6ee: 70d4}}
    run: hl.cash.rlf [sp], a0, a1, ->a2; hl.cash [a3], a4, a5, ->a6; hl.cash [a7], ra, s0, ->s1
    expect: {a2: 0x152d, a6: 0x52f2, s1: 0xd470, memory: {0x6aa: 0a0b, 0x6cc: 9901, 0x6ee: 353c}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: at the start of a line
    given: {a0: 0x540, a1: 0x6434981c6520bfce, a2: 0xce3f9948da55381c, memory: {0x540: cebf}}
    run: hl.cash.aqrlf [a0], a1, a2, ->a3
    expect: {a3: 0xbfce, memory: {0x540: 1c38}}
  - name: at the end of a line
    given: {a0: 0xa7e, a1: 0x31185c729756af1, a2: 0x734b8c305a44426f, memory: {0xa7e: f16a}}
    expect: {a3: 0x6af1, memory: {0xa7e: 6f42}}
  - name: at the start of a page
    given: {a0: 0x5000, a1: 0x27e5976990f3d6ce, a2: 0x3a41aae4b0474143, memory_size: 32768, memory: {0x5000: ced6}}
    run: hl.cash.rlf [a0], a1, a2, ->a3
    expect: {a3: 0xd6ce, memory: {0x5000: 4341}}
  - name: at the end of a page
    given: {a0: 0xeffe, a1: 0x899064ba1e642805, a2: 0xf17a42c9ad9cb55c, memory_size: 65536, memory: {0xeffe: 0528}}
    expect: {a3: 0x2805, memory: {0xeffe: 5cb5}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xffe, a1: 0x7699f502256127a, a2: 0x2a68e7347c9cdb32, memory: {0xffe: 7a12}}
    run: hl.cash.aqf [a0], a1, a2, ->a3
    expect: {a3: 0x127a, memory: {0xffe: 32db}}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: 0x9fb5005909487d70, a2: 0x9364839836c8bbfa, ring: 12, memory: {0xbfe: 707d}}
    run: hl.cash.rlf [a0], a1, a2, ->a3
    expect: {a3: 0x7d70, memory: {0xbfe: fabb}}
