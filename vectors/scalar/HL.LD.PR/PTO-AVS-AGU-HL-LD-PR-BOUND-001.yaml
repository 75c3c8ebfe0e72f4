id: PTO-AVS-AGU-HL-LD-PR-BOUND-001
summary: HL.LD.PR at the limits of its offset and of memory
instruction: HL.LD.PR
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.ld.pr [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xd1ee35302dd9a0a5, a1: 0x2e11cacfd22668d3, memory: {0x978: 07fab80fd31dc69d}}
    expect: {a2: 0x9dc61dd30fb8fa07, a3: 0x978}
  - name: its complement
    given: {a0: 0x2e11cacfd2266fe4, a1: 0xd1ee35302dd9972c, memory: {0x710: 7d3b8d06b1f7ca1a}}
    expect: {a2: 0x1acaf7b1068d3b7d, a3: 0x710}
  - name: ".sw of a negative word"
    given: {a0: 0x4b7f0cb3, a1: 0x232cd93db480f87d, memory: {0x530: 7bbf96a706a6274d}}
    run: hl.ld.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x4d27a606a796bf7b, a3: 0x530}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff5a30124a, a1: 0x4b633721a5cff346, memory: {0x590: eda7b0ce648bf10e}}
    run: hl.ld.pr [a0, a1.uw], ->a2, a3
    expect: {a2: 0xef18b64ceb0a7ed, a3: 0x590}
  - name: ".neg of a negative word"
    given: {a0: 0x47c938df81c3cd91, a1: 0x47c938df81c3c741, memory: {0x650: 5b7b2d9b81255552}}
    run: hl.ld.pr [a0, a1.neg], ->a2, a3
    expect: {a2: 0x525525819b2d7b5b, a3: 0x650}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff853e51cc, a1: 0x8d9cad717ac1b444, memory: {0x610: 37d6cd55a2ee6232}}
    run: hl.ld.pr [a0, a1.sw], ->a2, a3
    expect: {a2: 0x3262eea255cdd637, a3: 0x610}
  - name: ".uw, shifted by 31"
    given: {a0: 0xaabcf95f000005a8, a1: 0x1337a2f7aa860d42, memory: {0x5a8: 695bbf5d97a22cb3}}
    run: hl.ld.pr [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0xb32ca2975dbf5b69, a3: 0x5a8}
  - name: a page back
    given: {a0: 0x1aa0, a1: 0xfffffffffffff000, memory: {0xaa0: 77310f3ec07239da}}
    expect: {a2: 0xda3972c03e0f3177, a3: 0xaa0}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff1, a1: 7, ring: 1, memory: {0xff8: 9b430c3dbb953f6d}}
    expect: {a2: 0x6d3f95bb3d0c439b, a3: 0xff8}
  - name: the end of an application's memory
    given: {a0: 0xbf7, a1: 1, ring: 2, memory: {0xbf8: 1f821b2eba8c972b}}
    expect: {a2: 0x2b978cba2e1b821f, a3: 0xbf8}
