id: PTO-AVS-BLOCK-MSET-FILL-001
summary: MSET fills a short range with one byte
instruction: MSET
origin: avs fill, with the model's results
run: MSET [a0, a1, a2]
cases:
- rule: The low byte of the value fills up to 63 bytes, at any alignment
  cases:
  - name: 1 bytes
    given: {a0: 0x401, a1: 0xb6bdbbe22ef79e53, a2: 1}
    expect: {memory: {0x401: 53}}
  - name: 2 bytes
    given: {a0: 0x402, a1: 0x98fd63d5d37ff74f, a2: 2}
    expect: {memory: {0x402: 4f4f}}
  - name: 4 bytes
    given: {a0: 0x404, a1: 0xfa3b5973f3f7ec67, a2: 4}
    expect: {memory: {0x404: 67676767}}
  - name: 8 bytes
    given: {a0: 0x401, a1: 0x52f92d71598b859b, a2: 8}
    expect: {memory: {0x401: 9b9b9b9b9b9b9b9b}}
  - name: 16 bytes
    given: {a0: 0x402, a1: 0x924fd5705c14b873, a2: 16}
    expect: {memory: {0x402: 7373737373737373 7373737373737373}}
  - name: 32 bytes
    given: {a0: 0x404, a1: 0xa377cdb6b3570021, a2: 32}
    expect: {memory: {0x404: 2121212121212121 2121212121212121 2121212121212121 2121212121212121}}
  - name: 63 bytes
    given: {a0: 0x400, a1: 0x1661f6312a3c447d, a2: 63}
    expect: {memory: {0x400: 7d7d7d7d7d7d7d7d 7d7d7d7d7d7d7d7d 7d7d7d7d7d7d7d7d 7d7d7d7d7d7d7d7d 7d7d7d7d7d7d7d7d 7d7d7d7d7d7d7d7d 7d7d7d7d7d7d7d7d 7d7d7d7d7d7d7d}}
  - name: with zero
    given: {a0: 0x401, a1: 0x100, a2: 3, memory: {0x400: 6c02a9bd01}}
    expect: {memory: {0x401: 000000}}
  - name: with all ones
    given: {a0: 0x400, a1: 0xff, a2: 3}
    expect: {memory: {0x400: ffffff}}
- rule: No bytes touch no address
  cases:
  - name: 0 bytes
    given: {a0: -1, a1: 0xa5267c7bfc9125a7}
    expect: {}
- rule: Its stores drop a reservation
  cases:
  - name: a reserved line
    given: {a0: 0x400, a1: 0xbaa7177b2b86953b, a2: 1}
    run: lr.d [a0], ->a3; MSET [a0, a1, a2]; sc.d a2, [a0], ->a4
    expect: {a4: 1, memory: {0x400: 3b}}
- rule: More than 63 bytes is illegal
  breaks: fill-within-limit
  cases:
  - name: 0x40 bytes
    given: {a0: 0x400, a1: 7, a2: 64}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707}}
  - name: 0x41 bytes
    given: {a0: 0x400, a1: 7, a2: 65}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 07}}
  - name: 0x81 bytes
    given: {a0: 0x400, a1: 7, a2: 0x81}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 0707070707070707 07}}
  - name: 0x101 bytes
    given: {a0: 0x400, a1: 7, a2: 0x101}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*257}}
  - name: 0x201 bytes
    given: {a0: 0x400, a1: 7, a2: 0x201}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*513}}
  - name: 0x401 bytes
    given: {a0: 0x400, a1: 7, a2: 0x401}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*1025}}
  - name: 0x801 bytes
    given: {a0: 0x400, a1: 7, a2: 0x801}
    expect:
    - {fault: IllegalInstruction}
    - {memory: {0x400: (07)*2049}}
  - name: 0x1001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x10001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x10001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x20001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x20001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x40001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x40001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x80001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x80001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x100001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x100001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x200001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x200001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x400001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x400001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x800001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x800001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x1000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x10000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x10000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x20000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x20000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x40000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x40000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x80000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x80000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x100000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x100000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x200000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x200000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x400000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x400000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x800000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x800000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x1000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x10000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x10000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x20000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x20000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x40000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x40000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x80000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x80000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x100000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x100000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x200000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x200000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x400000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x400000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x800000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x800000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x1000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x10000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x10000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x20000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x20000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x40000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x40000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x80000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x80000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x100000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x100000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x200000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x200000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x400000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x400000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x800000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x800000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x1000000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x1000000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x2000000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x2000000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x4000000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x4000000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: 0x8000000000000001 bytes
    given: {a0: 0x400, a1: 7, a2: 0x8000000000000001}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x400}
  - name: which outranks a page fault
    given: {a0: 0x1000, a1: 0xe2651d2af6602f67, a2: 64}
    expect:
    - {fault: IllegalInstruction}
    - {fault: DataPage, address: 0x1000}
- rule: If any byte is outside memory, none is written
  tags: [memory-bound]
  breaks: access-in-memory
  cases:
  - name: the last byte
    given: {a0: 0xff0, a1: 0x2058697efaaeb5ef, a2: 17}
    expect: {fault: DataPage, address: 0xff0}
  - name: an address over 32 bits
    given: {a0: 0x100000400, a1: 0x9a6807b333434843, a2: 1}
    expect: {fault: DataPage, address: 0x100000400}
  - name: the last address
    given: {a0: -1, a1: 0xd24576549fd6f8a3, a2: 1}
    expect: {fault: DataPage, address: 0xffffffffffffffff}
  - name: beyond ring 2
    given: {a0: 0xbff, a1: 0xba582541632ba763, a2: 2, ring: 2}
    expect: {fault: DataPage, address: 0xbff, ring: 1}
