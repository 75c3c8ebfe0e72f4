id: PTO-AVS-AGU-SDI-BOUND-001
summary: "SDI: offsets, crossings, last places"
instruction: SDI
origin: avs fill, with the model's results
run: sdi a0, [a1, 1]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, by 0 to by the smallest
    given: {sp: 0x27b47911198de3dd, a0: 0xa98, a1: 0xc4cd2bf5a0a5df90, a2: 0x798, a3: 0x96388ba38a385dc6, a4: 0x4c0, a5: 0xffcd86956bf9bb87, a6: 0xffffffffffffc740, a7: 0x725d342bb8056b9c, ra: 0x49c8, memory: {0x4b8: 1780f24922f193e9, 0x738: a9ac8043fefd5e67, 0x7a0: cf64b2344f234754, 0x9c8: 232b60c90bce7da1, 0xa98: 9fe655d631f5a9a4}}
    run: sdi sp, [a0, 0]; sdi a1, [a2, 1]; sdi a3, [a4, -1]; sdi a5, [a6, 0x7ff]; sdi a7, [ra, -0x800]
    expect: {memory: {0x4b8: c65d388aa38b3896, 0x738: 87bbf96b9586cdff, 0x7a0: 90dfa5a0f52bcdc4, 0x9c8: 9c6b05b82b345d72, 0xa98: dde38d191179b427}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  cases:
  - name: up across a line
    given: {a0: 0xd7016b2263f3590b, a1: 0x538, memory: {0x540: d7f4c934fc4b86f1}}
    expect: {memory: {0x540: 0b59f363226b01d7}}
  - name: down across a line
    given: {a0: 0xd841445d2767bf11, a1: 0xa80, memory: {0xa78: 3f1e71234dbefa45}}
    run: sdi a0, [a1, -1]
    expect: {memory: {0xa78: 11bf67275d4441d8}}
  - name: up across a page
    given: {a0: 0x485d03ec794ec291, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: fdaacc568de328d8}}
    expect: {memory: {0x5000: 91c24e79ec035d48}}
  - name: down across a page
    given: {a0: 0xa69710dd3dab6cad, a1: 0xf000, memory_size: 65536, memory: {0xeff8: 9dd3ce3bb7d994e7}}
    run: sdi a0, [a1, -1]
    expect: {memory: {0xeff8: ad6cab3ddd1097a6}}
  - name: up past the top
    given: {a0: 0x437746fea365aec, a1: -8, memory: {0x8: 33152dc4171ab5a6}}
    run: sdi a0, [a1, 2]
    expect: {memory: {0x8: ec5a36ea6f743704}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x13fe4ba7087c8022, a1: 0x1020, memory: {0xff8: 792817548cbc3f39}}
    run: sdi a0, [a1, -5]
    expect: {memory: {0xff8: 22807c08a74bfe13}}
  - name: the end of an application's memory
    given: {a0: 0x5a0f4ac6eb9956e0, a1: 0xb88, ring: 14, memory: {0xbf8: ad2d638d8b5e5b42}}
    run: sdi a0, [a1, 14]
    expect: {memory: {0xbf8: e05699ebc64a0f5a}}
