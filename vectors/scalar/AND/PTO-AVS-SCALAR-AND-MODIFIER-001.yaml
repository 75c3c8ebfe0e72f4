id: PTO-AVS-SCALAR-AND-MODIFIER-001
summary: AND with each modifier and shift, and with none
instruction: AND
origin: avs fill, with the model's results
given: {a2: -91}
run: and a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a0: -1, a1: 0x47b238e584c24236}
    run: and a0, a1.sw, ->a2
    expect: {a2: 0xffffffff84c24236}
  - name: ".sw, a positive word"
    given: {a0: -1, a1: 0xbfd4faab584245a1}
    run: and a0, a1.sw<<26, ->a2
    expect: {a2: 0x161091684000000}
  - name: ".sw, shifted by 31"
    given: {a0: 0x18b94450e4a95d84, a1: 0x5633e1ffbfcb6e3a}
    run: and a0, a1.sw<<31, ->a2
    expect: {a2: 0x18a1041000000000}
  - name: ".uw, a negative word"
    given: {a0: -1, a1: 0x9f38ed19f4a0592}
    run: and a0, a1.uw, ->a2
    expect: {a2: 0x9f4a0592}
  - name: ".uw, a positive word"
    given: {a0: -1, a1: 0x83b6ae197b822239}
    run: and a0, a1.uw<<6, ->a2
    expect: {a2: 0x1ee0888e40}
  - name: ".uw, shifted by 31"
    given: {a0: 0x8316a47648fad687, a1: 0x31b0ad099a83b06d}
    run: and a0, a1.uw<<31, ->a2
    expect: {a2: 0x100803600000000}
  - name: ".not, a negative word"
    given: {a0: -1, a1: 0x1909d339a97d9fa3}
    run: and a0, a1.not, ->a2
    expect: {a2: 0xe6f62cc65682605c}
  - name: ".not, a positive word"
    given: {a0: -1, a1: 0xad8017ff6f8edda1}
    run: and a0, a1.not<<26, ->a2
    expect: {a2: 0x241c48978000000}
  - name: ".not, shifted by 31"
    given: {a0: 0x8e4ff8a03b0e12fb, a1: 0x421d3f91bb083aea}
    run: and a0, a1.not<<31, ->a2
    expect: {a2: 0x24be08000000000}
  - name: no modifier, a negative word
    given: {a0: -1, a1: 0x39c22fc5a53e8529}
    expect: {a2: 0x39c22fc5a53e8529}
  - name: no modifier, a positive word
    given: {a0: -1, a1: 0xfd1a3723518c21b0}
    run: and a0, a1<<22, ->a2
    expect: {a2: 0xc8d463086c000000}
  - name: no modifier, shifted by 31
    given: {a0: 0xb65d6cbad62e7add, a1: 0x25c99fa7b70b5f61}
    run: and a0, a1<<31, ->a2
    expect: {a2: 0x92052cb080000000}
  - name: ".not of 0"
    given: {a0: 0xd2776b9c5926508f}
    run: and a0, a1.not<<1, ->a2
    expect: {a2: 0xd2776b9c5926508e}
  - name: ".not of the smallest"
    given: {a0: 0x65edd30f53c2f43d, a1: 0x8000000000000000}
    run: and a0, a1.not, ->a2
    expect: {a2: 0x65edd30f53c2f43d}
- rule: The result wraps at 64 bits
  cases:
  - name: zeros
    expect: {a2: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 0}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: 0}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: 1}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 1}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: 0}
  - name: equal upper halves
    given: {a0: 0x33fc235e7fffffff, a1: 0x33fc235e80000001}
    expect: {a2: 0x33fc235e00000001}
  - name: positive and negative
    given: {a0: 0x620a0d5f3155e597, a1: 0x823be5bbaf1d1538}
    expect: {a2: 0x20a051b21150510}
  - name: negative and positive
    given: {a0: 0xa475b50f645c2a9e, a1: 0x407754843802a2b8}
    expect: {a2: 0x75140420002298}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 1}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0x80000000}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0xffffffff80000000}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
