id: PTO-AVS-AGU-SH-U-BOUND-001
summary: "SH.U: offsets, crossings, last places"
instruction: SH.U
origin: avs fill, with the model's results
run: sh.u a0, [a1, a2]
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .neg, a negative word
    given: {sp: 0x78719298b80b7d3f, a0: 0xe16235fa421601fe, a1: 0x1e9dca05bdea0598, a2: 0xff350b9a2e89e7d3, a3: 0x71ea64dca10f24ac, a4: 0x8e159b235ef0e20e, a5: 0xf5651f86c067ed53, a6: 0x6802344d, a7: 0x14d794ef97fdd657, ra: 0x7d7aab9ecfe6197b, s0: 0xffffffff883785ff, s1: 0xbb49405577c87fc1, s2: 0xa1230ae4daa2fddd, s3: 0xffffffff71689240, s4: 0x2b26490f8e977530, s5: 0x5b32eb6c049b5544, s6: 0xffffffffbb269407, s7: 0xc3ab011344d9703d, s8: 0xee7a622e8deefbe2, x0: 0x31846d51bfd1216f, x1: 0x31846d51bfd117b1, memory: {0x444: 8dbc, 0x5c0: 634d, 0x6ba: fb9e, 0x770: 5174, 0x796: 511f, 0x9be: c9a0, 0xaa4: 43d3}}
    run: sh.u sp, [a0, a1]; sh.u a2, [a3, a4]; sh.u a5, [a6, a7.sw]; sh.u ra, [s0, s1.sw]; sh.u s2, [s3, s4.uw]; sh.u s5, [s6, s7.uw]; sh.u s8, [x0, x1.neg]
    expect: {memory: {0x444: 4455, 0x5c0: 7b19, 0x6ba: d3e7, 0x770: ddfd, 0x796: 3f7d, 0x9be: e2fb, 0xaa4: 53ed}}
  - name: offsets, .neg, a positive word
    given: {sp: 0xa1a804f4415baf72, a0: 0x90c8049155a3fe6b, a1: 0x90c8049155a3f6f5, memory: {0x776: b7a0}}
    run: sh.u sp, [a0, a1.neg]
    expect: {memory: {0x776: 72af}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 2}
  cases:
  - name: up across a line
    given: {a0: 0x91e8412da2c0d97a, a1: 0x53e, memory: {0x540: e399}}
    expect: {memory: {0x540: 7ad9}}
  - name: down across a line
    given: {a0: 0x8c89260216a57e1, a1: 0xa80, a2: -2, memory: {0xa7e: bbbe}}
    expect: {memory: {0xa7e: e157}}
  - name: up across a page
    given: {a0: 0x88eba16bc9c705a, a1: 0x4ffe, memory_size: 32768, memory: {0x5000: d342}}
    expect: {memory: {0x5000: 5a70}}
  - name: down across a page
    given: {a0: 0xdbaca76dd02d9982, a1: 0xf000, a2: -2, memory_size: 65536, memory: {0xeffe: 9509}}
    expect: {memory: {0xeffe: 8299}}
  - name: up past the top
    given: {a0: 0xbb3f9b5da0bfbe06, a1: -2, a2: 4, memory: {0x2: 51e8}}
    expect: {memory: {0x2: 06be}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xf6d6fff549e09823, a1: 0xffc, a2: 2, memory: {0xffe: 8bf3}}
    expect: {memory: {0xffe: 2398}}
  - name: the end of an application's memory
    given: {a0: 0x14ec784c200f542, a1: 0xbff, a2: -1, ring: 2, memory: {0xbfe: 7f86}}
    expect: {memory: {0xbfe: 42f5}}
