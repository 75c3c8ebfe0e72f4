id: PTO-AVS-AGU-HL-SB-PR-BOUND-001
summary: "HL.SB.PR: offsets, crossings, last places"
instruction: HL.SB.PR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sb.pr a0, [a1, a2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x653931c8546dde0a, a0: 0xb61d13c068b9a50d, a1: 0x49e2ec3f9746609b, a3: 0xc546e8d03ed74f55, a4: 0x42392c16836235a0, a5: 0xbdc6d3e97c9dd208, a7: 0x4e021ed14134a17a, ra: 0x79ff130c, s0: 0x439df74f8600f2b0, s2: 0x87c34904dac2f5a9, s3: 0xffffffff93f25791, s4: 0xccbb63ff6c0dafcb, s6: 0x51c8f9fa11ac2d15, s7: 0xffffffff482e5fa0, s8: 0x1bed70e5b7d1a946, memory: {0x5a8: b3, 0x5bc: 6f, 0x75c: 41, 0x7a8: 4f, 0x8e6: 0d}}
    run: hl.sb.pr sp, [a0, a1], ->a2; hl.sb.pr a3, [a4, a5], ->a6; hl.sb.pr a7, [ra, s0.sw], ->s1; hl.sb.pr s2, [s3, s4.sw], ->s5; hl.sb.pr s6, [s7, s8.uw], ->x0
    expect: {a2: 0x5a8, a6: 0x7a8, s1: 0x5bc, s5: 0x75c, x0: 0x8e6, memory: {0x5a8: 0a, 0x5bc: 7a, 0x75c: a9, 0x7a8: 55, 0x8e6: 15}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0x43b2ce7b31cb63f4, a0: 0xffffffffb54a2567, a1: 0xceec8c0d4ab5e573, a3: 0x3664726d0c4dda12, a4: 0x3361e17f9c0d85a6, a5: 0x3361e17f9c0d7bbe, a7: 0x889ee057eae3bb76, ra: 0xef50d61b5c6afadd, s0: 0xef50d61b5c6af462, memory: {0x67b: e1, 0x9e8: 09, 0xada: cd}}
    run: hl.sb.pr sp, [a0, a1.uw], ->a2; hl.sb.pr a3, [a4, a5.neg], ->a6; hl.sb.pr a7, [ra, s0.neg], ->s1
    expect: {a2: 0xada, a6: 0x9e8, s1: 0x67b, memory: {0x67b: 76, 0x9e8: 12, 0xada: f4}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 1}
  cases:
  - name: up across a line
    given: {a0: 0xb820e7651db96db6, a1: 0x53f, memory: {0x540: 7f}}
    expect: {a3: 0x540, memory: {0x540: b6}}
  - name: down across a line
    given: {a0: 0xecbc5bb268b92842, a1: 0xa80, a2: -1, memory: {0xa7f: 13}}
    expect: {a3: 0xa7f, memory: {0xa7f: 42}}
  - name: up across a page
    given: {a0: 0x8490c828c1b94e0c, a1: 0x4fff, memory_size: 32768, memory: {0x5000: 49}}
    expect: {a3: 0x5000, memory: {0x5000: 0c}}
  - name: down across a page
    given: {a0: 0x8a11861ec0e31aa9, a1: 0xf000, a2: -1, memory_size: 65536, memory: {0xefff: 3d}}
    expect: {a3: 0xefff, memory: {0xefff: a9}}
  - name: up past the top
    given: {a0: 0x6bfc1c820f9ab005, a1: -1, a2: 2, memory: {0x1: 69}}
    expect: {a3: 1, memory: {0x1: 05}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x7e580ba2c732616c, a1: 0x1005, a2: -6, ring: 1, memory: {0xfff: d3}}
    expect: {a3: 0xfff, memory: {0xfff: 6c}}
  - name: the end of an application's memory
    given: {a0: 0x6a863a2864b9c9ff, a1: 0xc0a, a2: -11, ring: 12, memory: {0xbff: c1}}
    expect: {a3: 0xbff, memory: {0xbff: ff}}
