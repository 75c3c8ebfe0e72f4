id: PTO-AVS-SCALAR-XOR-MODIFIER-001
summary: XOR with each modifier and shift, and with none
instruction: XOR
origin: avs fill, with the model's results
given: {a2: -91}
run: xor a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a0: 0xc8506884e20a43e6, a1: 0x22e838339b39b302}
    run: xor a0, a1.sw, ->a2
    expect: {a2: 0x37af977b7933f0e4}
  - name: ".sw, a positive word"
    given: {a0: 0xc7701391828bb0e9, a1: 0x82d843cb6bc427a0}
    run: xor a0, a1.sw<<19, ->a2
    expect: {a2: 0xc7734db0bf8bb0e9}
  - name: ".sw, shifted by 31"
    given: {a0: 0xf9eaf14eded6665e, a1: 0x67d28c2fa087ec82}
    run: xor a0, a1.sw<<31, ->a2
    expect: {a2: 0x29a9070fded6665e}
  - name: ".uw, a negative word"
    given: {a0: 0x931e20a3bf19b334, a1: 0x5156164b9b84f3a6}
    run: xor a0, a1.uw, ->a2
    expect: {a2: 0x931e20a3249d4092}
  - name: ".uw, a positive word"
    given: {a0: 0xdeea2a5861523299, a1: 0xc4cd3b295e21288d}
    run: xor a0, a1.uw<<21, ->a2
    expect: {a2: 0xdee1ee7d70f23299}
  - name: ".uw, shifted by 31"
    given: {a0: 0xd7a053c7640d3b03, a1: 0x62f2ace19e420fa3}
    run: xor a0, a1.uw<<31, ->a2
    expect: {a2: 0x98815416e40d3b03}
  - name: ".not, a negative word"
    given: {a0: 0x668a4f1bfac7d9ea, a1: 0x6d35dd182bdacc9}
    run: xor a0, a1.not, ->a2
    expect: {a2: 0x9fa6ed3587858adc}
  - name: ".not, a positive word"
    given: {a0: 0x89092cf42546d67d, a1: 0xc556731f6d0fc96e}
    run: xor a0, a1.not<<4, ->a2
    expect: {a2: 0x2391e2fd0a45bf6d}
  - name: ".not, shifted by 31"
    given: {a0: 0xa84f768fbb8c620e, a1: 0x22eecd779bdb7c16}
    run: xor a0, a1.not<<31, ->a2
    expect: {a2: 0x9a5d377b3b8c620e}
  - name: no modifier, a negative word
    given: {a0: 0x286015ef1a408a4c, a1: 0x37e33f4f9f5e03bf}
    expect: {a2: 0x1f832aa0851e89f3}
  - name: no modifier, a positive word
    given: {a0: 0x8edd4cdad82eb239, a1: 0xed5372037c4f658e}
    run: xor a0, a1<<11, ->a2
    expect: {a2: 0x154d5738a302c239}
  - name: no modifier, shifted by 31
    given: {a0: 0xe03d024bfc2d8241, a1: 0x346d869bac89ef59}
    run: xor a0, a1<<31, ->a2
    expect: {a2: 0x3679f5e77c2d8241}
  - name: ".not of 0"
    given: {a0: 0xe39cebe76538408f}
    run: xor a0, a1.not<<1, ->a2
    expect: {a2: 0x1c6314189ac7bf71}
  - name: ".not of the smallest"
    given: {a0: 0x9cb836c43fe14baf, a1: 0x8000000000000000}
    run: xor a0, a1.not, ->a2
    expect: {a2: 0xe347c93bc01eb450}
- rule: The result wraps at 64 bits
  cases:
  - name: zeros
    expect: {a2: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: -1}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -2}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0x7ffffffffffffffe}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: -1}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: -1}
  - name: equal upper halves
    given: {a0: 0x132444437fffffff, a1: 0x1324444380000001}
    expect: {a2: 0xfffffffe}
  - name: positive and negative
    given: {a0: 0x6e90e61669220a0a, a1: 0x910a90785265a1eb}
    expect: {a2: 0xff9a766e3b47abe1}
  - name: negative and positive
    given: {a0: 0xa0bd572ebf8f6d9d, a1: 0x6823212fc3e77367}
    expect: {a2: 0xc89e76017c681efa}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7ffffffe}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xfffffffe}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x7fffffff}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000001}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0x100000001}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
