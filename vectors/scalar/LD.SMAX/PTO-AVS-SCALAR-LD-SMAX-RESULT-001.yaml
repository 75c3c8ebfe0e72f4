id: PTO-AVS-SCALAR-LD-SMAX-RESULT-001
summary: LD.SMAX at the limits of its values
instruction: LD.SMAX
origin: avs fill, with the model's results
given: {a2: -91}
run: ld.smax [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width
  cases:
  - name: zeros
    given: {a0: 0x438, memory: {0x436: 9cbc, 0x440: f1bc}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x880, a1: -1, memory: {0x87e: 5ee6ffffffffffff ffff5303}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x9f0, a1: -1, memory: {0x9ee: 48eb, 0x9f8: 364d}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0xa38, memory: {0xa36: f311ffffffffffff ffff312b}}
    expect: {a2: -1, memory: {0xa38: 0000000000000000}}
  - name: "-1 and 1"
    given: {a0: 0x700, a1: 1, memory: {0x6fe: 8de4ffffffffffff ffff0871}}
    expect: {a2: -1, memory: {0x700: 0100000000000000}}
  - name: the largest and 1
    given: {a0: 0x4a0, a1: 1, memory: {0x49e: 2cfdffffffffffff ff7f5fba}}
    expect: {a2: 0x7fffffffffffffff}
  - name: the largest and the smallest
    given: {a0: 0x738, a1: 0x8000000000000000, memory: {0x736: 2875ffffffffffff ff7fbb29}}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest and the largest
    given: {a0: 0xac0, a1: 0x7fffffffffffffff, memory: {0xabe: 3d53000000000000 00805e39}}
    expect: {a2: 0x8000000000000000, memory: {0xac0: ffffffffffffff7f}}
  - name: equal upper halves
    given: {a0: 0x478, a1: 0x3ea19dc380000001, memory: {0x476: 69ccffffff7fc39d a13ef6da}}
    expect: {a2: 0x3ea19dc37fffffff, memory: {0x478: 01000080}}
  - name: positive and negative
    given: {a0: 0x738, a1: 0x8bb17f52675f8d43, memory: {0x736: 9f501c660e1b7328 d07eca0e}}
    expect: {a2: 0x7ed028731b0e661c}
  - name: negative and positive
    given: {a0: 0x6c0, a1: 0x64660e534cd200cc, memory: {0x6be: ec786f608a965f1b 80aca71d}}
    expect: {a2: 0xac801b5f968a606f, memory: {0x6c0: cc00d24c530e6664}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x7f8ad0afb9e17029, ring: 1, memory: {0xff8: c8d7b03f180c5178}}
    run: ld.smax.aqrl [a0], a1, ->a2
    expect: {a2: 0x78510c183fb0d7c8, memory: {0xff8: 2970e1b9afd08a7f}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x661045d95f995bd9, ring: 8, memory: {0xbf8: 657e37bb70103653}}
    run: ld.smax.aq [a0], a1, ->a2
    expect: {a2: 0x53361070bb377e65, memory: {0xbf8: d95b995fd9451066}}
