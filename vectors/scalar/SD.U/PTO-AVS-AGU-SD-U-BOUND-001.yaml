id: PTO-AVS-AGU-SD-U-BOUND-001
summary: "SD.U: offsets, crossings, last places"
instruction: SD.U
origin: avs fill, with the model's results
run: sd.u a0, [a1, a2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0xf4a7e84f87b9fe1, a0: 0x860258f079bf63b9, a1: 0x79fda70f8640a1ff, a2: 0xdccd5795105c443f, a3: 0x477932c29c5dc04b, a4: 0xb886cd3d63a2460d, a5: 0x22130d0e313b2ef9, a6: 0x485478a9, a7: 0x38564543b7ab90e7, ra: 0x5e915c12db63f5c9, s0: 0xffffffffa1232736, s1: 0x8ac824035edcdfe2, s2: 0xa371b1609c34c245, s3: 0xffffffff525a7da1, s4: 0x2d683643ada588c7, s5: 0xf5995d3768f3ece9, s6: 0xffffffff8c3b9050, s7: 0xf1f95faf73c47580, s8: 0x143685ed0fce7259, x0: 0x717138e1957e98a9, x1: 0x717138e1957e9199, memory: {0x5b8: 5d9dd95c03b86b59, 0x5d0: 6f63e33d2fc1ab69, 0x658: 432fde0ce1a3565a, 0x668: eb1f5105f4088fee, 0x710: 037a488d7b38f75a ff38d0558160d156, 0x990: bba00d5f34f9a3e5}}
    run: sd.u sp, [a0, a1]; sd.u a2, [a3, a4]; sd.u a5, [a6, a7.sw]; sd.u ra, [s0, s1.sw]; sd.u s2, [s3, s4.uw]; sd.u s5, [s6, s7.uw]; sd.u s8, [x0, x1.neg]
    expect: {memory: {0x5b8: e19f7bf8847e4a0f, 0x5d0: e9ecf368375d99f5, 0x658: 3f445c109557cddc, 0x668: 45c2349c60b171a3, 0x710: 5972ce0fed853614 c9f563db125c915e, 0x990: f92e3b310e0d1322}}
  - name: offsets, .neg, a positive word
    given: {sp: 0x28a0276cbb6f56bb, a0: 0xe963409347b8e19e, a1: 0xe963409347b8d98e, memory: {0x810: 7f307596b0dfab16}}
    run: sd.u sp, [a0, a1.neg]
    expect: {memory: {0x810: bb566fbb6c27a028}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 8}
  cases:
  - name: up across a line
    given: {a0: 0x3498472fb4af498d, a1: 0x538, memory: {0x540: 09c571040865db73}}
    expect: {memory: {0x540: 8d49afb42f479834}}
  - name: down across a line
    given: {a0: 0x1a0d8ca0afe1a4da, a1: 0xa80, a2: -8, memory: {0xa78: 13111450d7d4d894}}
    expect: {memory: {0xa78: daa4e1afa08c0d1a}}
  - name: up across a page
    given: {a0: 0x93e65be60beeb03f, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: 335b7eb3dcb33fa4}}
    expect: {memory: {0x5000: 3fb0ee0be65be693}}
  - name: down across a page
    given: {a0: 0xcf8db8306bb103f8, a1: 0xf000, a2: -8, memory_size: 65536, memory: {0xeff8: dfb1100ad2a2add4}}
    expect: {memory: {0xeff8: f803b16b30b88dcf}}
  - name: up past the top
    given: {a0: 0x194c2427432d5942, a1: -8, a2: 16, memory: {0x8: ad80009ce2724c06}}
    expect: {memory: {0x8: 42592d4327244c19}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x885be852a7dccaa5, a1: 0xff9, a2: -1, memory: {0xff8: 1b3907706a02f757}}
    expect: {memory: {0xff8: a5cadca752e85b88}}
  - name: the end of an application's memory
    given: {a0: 0x96b94dbace2f41c5, a1: 0xbfa, a2: -2, ring: 15, memory: {0xbf8: c1d75fdb064a2bcb}}
    expect: {memory: {0xbf8: c5412fceba4db996}}
