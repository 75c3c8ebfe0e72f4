id: PTO-AVS-AGU-LD-BOUND-001
summary: LD at the limits of its offset and of memory
instruction: LD
origin: avs fill, with the model's results
given: {a2: -91}
run: ld [a0, a1], ->a2
cases:
- rule: The index is modified, then scaled, and the sum wraps
  cases:
  - name: a wide index
    given: {a0: 0xd951a6daa23334a5, a1: 0x26ae59255dccd30b, memory: {0x7b0: 1bdc63b695096068}}
    expect: {a2: 0x68600995b663dc1b}
  - name: its complement
    given: {a0: 0x26ae59255dccdc24, a1: 0xd951a6daa2332cf4, memory: {0x918: 0107b883460edb32}}
    expect: {a2: 0x32db0e4683b80701}
  - name: ".sw of a negative word"
    given: {a0: 0x4e2466ee, a1: 0x77402111b1db9dea, memory: {0x4d8: 1fc8effa15a714b4}}
    run: ld [a0, a1.sw], ->a2
    expect: {a2: 0xb414a715faefc81f}
  - name: ".uw of a negative word"
    given: {a0: 0xffffffff7bd0fa7c, a1: 0x76070f63842f0d9c, memory: {0x818: 1ffa5f20972c7de6}}
    run: ld [a0, a1.uw], ->a2
    expect: {a2: 0xe67d2c97205ffa1f}
  - name: ".neg of a negative word"
    given: {a0: 0x3c64b4cbb721e328, a1: 0x3c64b4cbb721de80, memory: {0x4a8: 5357acaedf6fbf6a}}
    run: ld [a0, a1.neg], ->a2
    expect: {a2: 0x6abf6fdfaeac5753}
  - name: ".sw of a positive word"
    given: {a0: 0xffffffffa4eb5c85, a1: 0xf9d1588f5b14a883, memory: {0x508: ed01a1d962423982}}
    run: ld [a0, a1.sw], ->a2
    expect: {a2: 0x82394262d9a101ed}
  - name: ".uw, shifted by 31"
    given: {a0: 0xb41d165e80000940, a1: 0x7c8660b797c5d343, memory: {0x940: 352a514fc26a4d2e}}
    run: ld [a0, a1.uw<<31], ->a2
    expect: {a2: 0x2e4d6ac24f512a35}
  - name: a page back
    given: {a0: 0x1768, a1: 0xfffffffffffff000, memory: {0x768: eb4a587022c5a9cb}}
    expect: {a2: 0xcba9c52270584aeb}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfeb, a1: 13, memory: {0xff8: 2fb554249924afaa}}
    expect: {a2: 0xaaaf24992454b52f}
  - name: the end of an application's memory
    given: {a0: 0xbfe, a1: -6, ring: 2, memory: {0xbf8: 7bb6e50d60ea54e0}}
    expect: {a2: 0xe054ea600de5b67b}
