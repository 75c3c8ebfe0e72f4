id: PTO-AVS-AGU-HL-SD-UPR-BOUND-001
summary: "HL.SD.UPR: offsets, crossings, last places"
instruction: HL.SD.UPR
origin: avs fill, with the model's results
given: {a3: -91}
run: hl.sd.upr a0, [a1, a2], ->a3
cases:
- rule: An index is modified and a displacement sign-extended; then it is scaled, and the sum wraps
  cases:
  - name: offsets, a wide index, a negative word to .uw, a negative word
    given: {sp: 0x83b25e481c052be5, a0: 0xf39bc8e46e6ab42f, a1: 0xc64371b91955471, a3: 0x148f169a2d46bc84, a4: 0x614ac8baa20e096c, a5: 0x9eb537455df200f4, a7: 0xb54b47ef29bbc026, ra: 0x77a3953e, s0: 0x55206f05885c6fba, s2: 0xc09130db6dc5295b, s3: 0xffffffff8cd861e5, s4: 0xf838e4f77327a3ab, s6: 0x3a1ffac6cf0d90f3, s7: 0xffffffff41e0783b, s8: 0x260365f3be1f8f6d, memory: {0x4f8: 51133a1b98714a1a, 0x590: 97fb7d7e846f7685, 0x7a8: 571618d8ec457683, 0x8a0: ddde156c5dc2f47a, 0xa60: 81a627017c0ebfd5}}
    run: hl.sd.upr sp, [a0, a1], ->a2; hl.sd.upr a3, [a4, a5], ->a6; hl.sd.upr a7, [ra, s0.sw], ->s1; hl.sd.upr s2, [s3, s4.sw], ->s5; hl.sd.upr s6, [s7, s8.uw], ->x0
    expect: {a2: 0x8a0, a6: 0xa60, s1: 0x4f8, s5: 0x590, x0: 0x7a8, memory: {0x4f8: 26c0bb29ef474bb5, 0x590: 5b29c56ddb3091c0, 0x7a8: f3900dcfc6fa1f3a, 0x8a0: e52b051c485eb283, 0xa60: 84bc462d9a168f14}}
  - name: offsets, .uw, a positive word to .neg, a positive word
    given: {sp: 0xb4b663b21e0c4e47, a0: 0xffffffff927b56a4, a1: 0xff30d6036d84af5c, a3: 0x8c3ae2a6ffbb3514, a4: 0x63d26d9f805c5708, a5: 0x63d26d9f805c4f40, a7: 0xe5593d9c61ff0a08, ra: 0xb434415d5b9abf31, s0: 0xb434415d5b9ab5a9, memory: {0x600: 279da722d7147e7b, 0x7c8: a7337a641bddf0a8, 0x988: bb652d34b3345f44}}
    run: hl.sd.upr sp, [a0, a1.uw], ->a2; hl.sd.upr a3, [a4, a5.neg], ->a6; hl.sd.upr a7, [ra, s0.neg], ->s1
    expect: {a2: 0x600, a6: 0x7c8, s1: 0x988, memory: {0x600: 474e0c1eb263b6b4, 0x7c8: 1435bbffa6e23a8c, 0x988: 080aff619c3d59e5}}
- rule: An address carries and borrows across each boundary, and a pair may lie on both sides
  given: {a2: 8}
  cases:
  - name: up across a line
    given: {a0: 0xe2ccc5a2b389870b, a1: 0x538, memory: {0x540: 0f69a466af1400db}}
    expect: {a3: 0x540, memory: {0x540: 0b8789b3a2c5cce2}}
  - name: down across a line
    given: {a0: 0x2b979a0130b5ef73, a1: 0xa80, a2: -8, memory: {0xa78: b9266c2c29833433}}
    expect: {a3: 0xa78, memory: {0xa78: 73efb530019a972b}}
  - name: up across a page
    given: {a0: 0x12e96d24479cf16e, a1: 0x4ff8, memory_size: 32768, memory: {0x5000: 41be31ac8a79491c}}
    expect: {a3: 0x5000, memory: {0x5000: 6ef19c47246de912}}
  - name: down across a page
    given: {a0: 0x3bb7375261a2df32, a1: 0xf000, a2: -8, memory_size: 65536, memory: {0xeff8: 89699495dbd4cb0a}}
    expect: {a3: 0xeff8, memory: {0xeff8: 32dfa2615237b73b}}
  - name: up past the top
    given: {a0: 0xd83b84dde5647cea, a1: -8, a2: 16, memory: {0x8: 9fd9f025e51e55b2}}
    expect: {a3: 8, memory: {0x8: ea7c64e5dd843bd8}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0x98901a4aa30e8887, a1: 0xfff, a2: -7, memory: {0xff8: ab081c848b178f27}}
    expect: {a3: 0xff8, memory: {0xff8: 87880ea34a1a9098}}
  - name: the end of an application's memory
    given: {a0: 0x943873524c3c91a8, a1: 0xc03, a2: -11, ring: 2, memory: {0xbf8: 17873cf9485d49e9}}
    expect: {a3: 0xbf8, memory: {0xbf8: a8913c4c52733894}}
