id: PTO-AVS-SCALAR-LD-UMIN-RESULT-001
summary: LD.UMIN at the limits of its values
instruction: LD.UMIN
origin: avs fill, with the model's results
given: {a2: -91}
run: ld.umin [a0], a1, ->a2
cases:
- rule: Memory gets the operation's result at its own width
  cases:
  - name: zeros
    given: {a0: 0x8f8, memory: {0x8f6: 85bd, 0x900: aed1}}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0xa40, a1: -1, memory: {0xa3e: be1cffffffffffff ffff40ef}}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0x8f8, a1: -1, memory: {0x8f6: e93d, 0x900: 8f77}}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: 0x978, memory: {0x976: d3faffffffffffff ffff335e}}
    expect: {a2: -1, memory: {0x978: 0000000000000000}}
  - name: "-1 and 1"
    given: {a0: 0x940, a1: 1, memory: {0x93e: 156dffffffffffff ffff718c}}
    expect: {a2: -1, memory: {0x940: 0100000000000000}}
  - name: the largest and 1
    given: {a0: 0x758, a1: 1, memory: {0x756: 3ca8ffffffffffff ff7f1993}}
    expect: {a2: 0x7fffffffffffffff, memory: {0x758: 0100000000000000}}
  - name: the largest and the smallest
    given: {a0: 0xa38, a1: 0x8000000000000000, memory: {0xa36: 6750ffffffffffff ff7f0c78}}
    expect: {a2: 0x7fffffffffffffff}
  - name: the smallest and the largest
    given: {a0: 0x600, a1: 0x7fffffffffffffff, memory: {0x5fe: 0692000000000000 0080a065}}
    expect: {a2: 0x8000000000000000, memory: {0x600: ffffffffffffff7f}}
  - name: equal upper halves
    given: {a0: 0x900, a1: 0xa2f6350780000001, memory: {0x8fe: f5ecffffff7f0735 f6a259a0}}
    expect: {a2: 0xa2f635077fffffff}
  - name: positive and negative
    given: {a0: 0x8b8, a1: 0x8c241ceb0b987413, memory: {0x8b6: c3909cb7ed2e035c 717cc5db}}
    expect: {a2: 0x7c715c032eedb79c}
  - name: negative and positive
    given: {a0: 0x780, a1: 0x41ca4a3b6b0bd5ad, memory: {0x77e: 0dbbfaf75c53f681 159aeecb}}
    expect: {a2: 0x9a1581f6535cf7fa, memory: {0x780: add50b6b3b4aca41}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xff8, a1: 0x60ea9a2fa6eaf349, memory: {0xff8: 8ecb6f248c1de26a}}
    run: ld.umin.rlf [a0], a1, ->a2
    expect: {a2: 0x6ae21d8c246fcb8e, memory: {0xff8: 49f3eaa62f9aea60}}
  - name: the end of an application's memory
    given: {a0: 0xbf8, a1: 0x5284c09c56bee42f, ring: 6, memory: {0xbf8: b1e202aa0f39ca5c}}
    run: ld.umin.aqrl [a0], a1, ->a2
    expect: {a2: 0x5cca390faa02e2b1, memory: {0xbf8: 2fe4be569cc08452}}
