id: PTO-AVS-SCALAR-SUB-MODIFIER-001
summary: SUB with each modifier and shift, and with none
instruction: SUB
origin: avs fill, with the model's results
given: {a2: -91}
run: sub a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a0: 0x689b7fa86b8dcc37, a1: 0x7a350c13bf644a3e}
    run: sub a0, a1.sw, ->a2
    expect: {a2: 0x689b7fa8ac2981f9}
  - name: ".sw, a positive word"
    given: {a0: 0xc4439d9e705c18dc, a1: 0xd4c545534be1304a}
    run: sub a0, a1.sw<<18, ->a2
    expect: {a2: 0xc4426e19af3418dc}
  - name: ".sw, shifted by 31"
    given: {a0: 0x1080123f64b5a7be, a1: 0x4a20dd418e265074}
    run: sub a0, a1.sw<<31, ->a2
    expect: {a2: 0x496cea0564b5a7be}
  - name: ".uw, a negative word"
    given: {a0: 0x3c4512260861ad33, a1: 0x59b8d821bd14eb3b}
    run: sub a0, a1.uw, ->a2
    expect: {a2: 0x3c4512254b4cc1f8}
  - name: ".uw, a positive word"
    given: {a0: 0x2bb0ca482bf66c23, a1: 0xc166132b76019675}
    run: sub a0, a1.uw<<11, ->a2
    expect: {a2: 0x2bb0c6981f42c423}
  - name: ".uw, shifted by 31"
    given: {a0: 0x690fe92edd1c714b, a1: 0x6c70d481a22d7aa7}
    run: sub a0, a1.uw<<31, ->a2
    expect: {a2: 0x17f92bdb5d1c714b}
  - name: ".neg, a negative word"
    given: {a0: 0x5abd96cc1e59686e, a1: 0x162664d97d05b85}
    run: sub a0, a1.neg, ->a2
    expect: {a2: 0x5c1ffd19b629c3f3}
  - name: ".neg, a positive word"
    given: {a0: 0x9be3af2cca7c117, a1: 0x8eeb960550ed6051}
    run: sub a0, a1.neg<<24, ->a2
    expect: {a2: 0xf0f28531da7c117}
  - name: ".neg, shifted by 31"
    given: {a0: 0x5f120370271f252c, a1: 0x2efcadf5876b25eb}
    run: sub a0, a1.neg<<31, ->a2
    expect: {a2: 0x22c79665a71f252c}
  - name: no modifier, a negative word
    given: {a0: 0xb48f32d352196d7, a1: 0x702ac22daec134cb}
    expect: {a2: 0x9b1e30ff8660620c}
  - name: no modifier, a positive word
    given: {a0: 0xf3af9b786537332a, a1: 0xf800590f56d0222f}
    run: sub a0, a1<<22, ->a2
    expect: {a2: 0xafd9e76fd977332a}
  - name: no modifier, shifted by 31
    given: {a0: 0xbb97f2ff28d53e05, a1: 0x3e420cb18085237b}
    run: sub a0, a1<<31, ->a2
    expect: {a2: 0xfb556141a8d53e05}
  - name: ".neg of 0"
    given: {a0: 0xbaa521389babc8cb}
    run: sub a0, a1.neg<<1, ->a2
    expect: {a2: 0xbaa521389babc8cb}
  - name: ".neg of the smallest"
    given: {a0: 0x686a712a4e792aa5, a1: 0x8000000000000000}
    run: sub a0, a1.neg, ->a2
    expect: {a2: 0xe86a712a4e792aa5}
- rule: The result wraps at 64 bits
  cases:
  - name: zeros
    expect: {a2: 0}
  - name: all ones
    given: {a0: -1, a1: -1}
    expect: {a2: 0}
  - name: 0 and -1
    given: {a1: -1}
    expect: {a2: 1}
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
    expect: {a2: 1}
  - name: equal upper halves
    given: {a0: 0x24c52a7f7fffffff, a1: 0x24c52a7f80000001}
    expect: {a2: -2}
  - name: positive and negative
    given: {a0: 0x561b5d4c4e41df4b, a1: 0xaf99b1d108745cba}
    expect: {a2: 0xa681ab7b45cd8291}
  - name: negative and positive
    given: {a0: 0xbb7b854e25d8f3c8, a1: 0x7b5b6b468be547ce}
    expect: {a2: 0x40201a0799f3abfa}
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
    expect: {a2: 0xffffffff80000001}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 0xffffffff}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 0xffffffff00000001}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0x8000000000000000}
