id: PTO-AVS-AGU-HL-LWP-BOUND-001
summary: HL.LWP at the limits of its offset and of memory
instruction: HL.LWP
origin: avs fill, with the model's results
given: {a2: -91, a3: -91}
run: hl.lwp [a0, a1], ->a2, a3
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0x7d96c92d0e3a0e79, a1: 0x826936d2f1c5fbef, memory: {0xa68: 93e925fb3979d1c2}}
    expect: {a2: 0xfffffffffb25e993, a3: 0xffffffffc2d17939}
  - name: its complement
    given: {a0: 0x826936d2f1c600e8, a1: 0x7d96c92d0e3a0410, memory: {0x4f8: 21bdaf74e1207d60}}
    expect: {a2: 0x74afbd21, a3: 0x607d20e1}
  - name: ".sw of a negative word"
    given: {a0: 0x7ac022e8, a1: 0x220f15f3853fe534, memory: {0x81c: 99df62c08da64782}}
    run: hl.lwp [a0, a1.sw], ->a2, a3
    expect: {a2: 0xffffffffc062df99, a3: 0xffffffff8247a68d}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff7e9c746c, a1: 0x1093a6a3816391d4, memory: {0x640: bb4ac8356fe0202e}}
    run: hl.lwp [a0, a1.uw], ->a2, a3
    expect: {a2: 0x35c84abb, a3: 0x2e20e06f}
  - name: ".neg of a negative word"
    given: {a0: 0x19c851f795a8ca2f, a1: 0x19c851f795a8bfd3, memory: {0xa5c: 5713881d63c25192}}
    run: hl.lwp [a0, a1.neg], ->a2, a3
    expect: {a2: 0x1d881357, a3: 0xffffffff9251c263}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffff8ec7159f, a1: 0xe4e2a7917138f0bd, memory: {0x65c: 49f3ba183121715b}}
    run: hl.lwp [a0, a1.sw], ->a2, a3
    expect: {a2: 0x18baf349, a3: 0x5b712131}
  - name: ".uw, shifted by 31"
    given: {a0: 0xb717972180000494, a1: 0x5bbddabd91d0d1bd, memory: {0x494: ff6a7181012aef68}}
    run: hl.lwp [a0, a1.uw<<31], ->a2, a3
    expect: {a2: 0xffffffff81716aff, a3: 0x68ef2a01}
  - name: a page back
    given: {a0: 0x1498, a1: 0xfffffffffffff000, memory: {0x498: 8b541bf4c52239ac}}
    expect: {a2: 0xfffffffff41b548b, a3: 0xffffffffac3922c5}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff3, a1: 5, memory: {0xff8: a9cd0bcdc543f1c4}}
    expect: {a2: 0xffffffffcd0bcda9, a3: 0xffffffffc4f143c5}
  - name: the end of an application's memory
    given: {a0: 0xc06, a1: -14, ring: 2, memory: {0xbf8: a72a1af2b9b384e2}}
    expect: {a2: 0xfffffffff21a2aa7, a3: 0xffffffffe284b3b9}
