id: PTO-AVS-SCALAR-LD-XOR-RESULT-001
summary: LD.XOR at the limits of its values
instruction: LD.XOR
origin: avs fill, with the model's results
given: {a2: -91}
run: ld.xor [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width
  cases:
  - name: zeros
    given: {a0: 0x578, memory: {0x576: fba2, 0x580: 499f}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x540, a1: -1, memory: {0x53e: bbe5ffffffffffff ffff0e41}}
    expect: {a2: -1, memory: {0x540: 0000000000000000}}
  - name: 0 and -1
    given: {a0: 0x918, a1: -1, memory: {0x916: 93f4, 0x920: 6f47}}
    expect: {a2: 0, memory: {0x918: ffffffffffffffff}}
  - name: "-1 and 0"
    given: {a0: 0x4f8, memory: {0x4f6: 092effffffffffff ffff224c}}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x640, a1: 1, memory: {0x63e: 0a9dffffffffffff ffffc4bd}}
    expect: {a2: -1, memory: {0x640: fe}}
  - name: the largest and 1
    given: {a0: 0x6a8, a1: 1, memory: {0x6a6: 5e79ffffffffffff ff7f31fa}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x6a8: fe}}
  - name: the largest and the smallest
    given: {a0: 0x878, a1: 0x8000000000000000, memory: {0x876: 716effffffffffff ff7f5a0b}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x87f: ff}}
  - name: the smallest and the largest
    given: {a0: 0x980, a1: 0x7fffffffffffffff, memory: {0x97e: 2f1e000000000000 0080f944}}
    expect: {a2: 0x8000000000000000, memory: {0x980: ffffffffffffffff}}
  - name: equal upper halves
    given: {a0: 0x630, a1: 0xabf5ebd80000001, memory: {0x62e: 8aadffffff7fbd5e bf0a65a0}}
    expect: {a2: 0xabf5ebd7fffffff, memory: {0x630: feffffff00000000}}
  - name: positive and negative
    given: {a0: 0x8b8, a1: 0x8878538cf48bc76c, memory: {0x8b6: c89952e81fff9518 a07addb3}}
    expect: {a2: 0x7aa01895ff1fe852, memory: {0x8b8: 3e2f940b194bd8f2}}
  - name: negative and positive
    given: {a0: 0x740, a1: 0x7e141551eab8707a, memory: {0x73e: 554a0f47354e251f 3385bb62}}
    expect: {a2: 0x85331f254e35470f, memory: {0x740: 75378da4740a27fb}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x54eb4e8f37da5330, memory: {0xff8: 0a00b5219f4948c1}}
    run: ld.xor.rlf [a0], a1, ->a2
    expect: {a2: 0xc148499f21b5000a, memory: {0xff8: 3a536f161007a395}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0xb7b7c39d766980f7, ring: 4, memory: {0xbf8: 16b9af8a1a4f2d92}}
    expect: {a2: 0x922d4f1a8aafb916, memory: {0xbf8: e139c6fc878c9a25}}
