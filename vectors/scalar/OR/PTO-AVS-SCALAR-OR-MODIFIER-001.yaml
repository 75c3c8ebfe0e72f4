id: PTO-AVS-SCALAR-OR-MODIFIER-001
summary: OR with each modifier and shift, and with none
instruction: OR
origin: avs fill, with the model's results
given: {a2: -91}
run: or a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a1: 0x496656a19b4fe94b}
    run: or a0, a1.sw, ->a2
    expect: {a2: 0xffffffff9b4fe94b}
  - name: ".sw, a positive word"
    given: {a1: 0x893290814b7fe2ef}
    run: or a0, a1.sw<<4, ->a2
    expect: {a2: 0x4b7fe2ef0}
  - name: ".sw, shifted by 31"
    given: {a0: 0x1e2ca3fd52be872a, a1: 0x6ee2dadbb7cd0310}
    run: or a0, a1.sw<<31, ->a2
    expect: {a2: 0xdfeea3fd52be872a}
  - name: ".uw, a negative word"
    given: {a1: 0x1a8cbb239d356ea3}
    run: or a0, a1.uw, ->a2
    expect: {a2: 0x9d356ea3}
  - name: ".uw, a positive word"
    given: {a1: 0x9e2e24a14ec9b4e4}
    run: or a0, a1.uw<<17, ->a2
    expect: {a2: 0x9d9369c80000}
  - name: ".uw, shifted by 31"
    given: {a0: 0x3ef14b0a3cddd0b9, a1: 0x5f48ae75913d7155}
    run: or a0, a1.uw<<31, ->a2
    expect: {a2: 0x7efffbaabcddd0b9}
  - name: ".not, a negative word"
    given: {a1: 0x33db475b9403d40d}
    run: or a0, a1.not, ->a2
    expect: {a2: 0xcc24b8a46bfc2bf2}
  - name: ".not, a positive word"
    given: {a1: 0xc835ade164d7d869}
    run: or a0, a1.not<<29, ->a2
    expect: {a2: 0xd36504f2c0000000}
  - name: ".not, shifted by 31"
    given: {a0: 0x8133ccd27a81df75, a1: 0xe0b20f584e21554}
    run: or a0, a1.not<<31, ->a2
    expect: {a2: 0xbdbffdd7fa81df75}
  - name: no modifier, a negative word
    given: {a1: 0x556cadb195557c7d}
    expect: {a2: 0x556cadb195557c7d}
  - name: no modifier, a positive word
    given: {a1: 0xabf8d90348f58617}
    run: or a0, a1<<6, ->a2
    expect: {a2: 0xfe3640d23d6185c0}
  - name: no modifier, shifted by 31
    given: {a0: 0x6a6e15c90b861969, a1: 0x32a636ad862c467b}
    run: or a0, a1<<31, ->a2
    expect: {a2: 0xeb7e37fd8b861969}
  - name: ".not of 0"
    given: {a0: 0xc5d421b1dc89233f}
    run: or a0, a1.not<<1, ->a2
    expect: {a2: -1}
  - name: ".not of the smallest"
    given: {a0: 0x75a56f4939a8fa86, a1: 0x8000000000000000}
    run: or a0, a1.not, ->a2
    expect: {a2: 0x7fffffffffffffff}
- rule: The result wraps at 64 bits
  cases:
  - name: zeros
    expect: {a2: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: -1}
  - name: "-1 and 0"
    given: {a0: -1}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: -1, a1: 1}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0x7fffffffffffffff, a1: 1}
    expect: {a2: 0x7fffffffffffffff}
  - name: the largest and the smallest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000000}
    expect: {a2: -1}
  - name: the smallest and the largest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff}
    expect: {a2: -1}
  - name: equal upper halves
    given: {a0: 0xfa998c427fffffff, a1: 0xfa998c4280000001}
    expect: {a2: 0xfa998c42ffffffff}
  - name: positive and negative
    given: {a0: 0x5ee63c264987a8b0, a1: 0x96a81bff6f66a1cf}
    expect: {a2: 0xdeee3fff6fe7a9ff}
  - name: negative and positive
    given: {a0: 0x9d6699a024038682, a1: 0x7a16f914aefa18b5}
    expect: {a2: 0xff76f9b4aefb9eb7}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: 0xffffffff}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0x80000000}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: -1}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0x100000001}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0x100000001}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
