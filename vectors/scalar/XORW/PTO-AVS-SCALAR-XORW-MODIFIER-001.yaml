id: PTO-AVS-SCALAR-XORW-MODIFIER-001
summary: XORW with each modifier and shift, and with none
instruction: XORW
origin: avs fill, with the model's results
given: {a2: -91}
run: xorw a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a0: 0xdb1cc42e385e3dd1, a1: 0x115950c392c1759a}
    run: xorw a0, a1.sw, ->a2
    expect: {a2: 0xffffffffaa9f484b}
  - name: ".sw, a positive word"
    given: {a0: 0x629259d05c1954ca, a1: 0xceb2210376f13b5b}
    run: xorw a0, a1.sw<<24, ->a2
    expect: {a2: 0x71954ca}
  - name: ".sw, shifted by 31"
    given: {a0: 0x59901065b406feb5, a1: 0x1a46e3479cd14080}
    run: xorw a0, a1.sw<<31, ->a2
    expect: {a2: 0xffffffffb406feb5}
  - name: ".uw, a negative word"
    given: {a0: 0x19ccda16af6251e2, a1: 0x5a884417961e2ce4}
    run: xorw a0, a1.uw, ->a2
    expect: {a2: 0x397c7d06}
  - name: ".uw, a positive word"
    given: {a0: 0x31ec5ad16dd10a6f, a1: 0xdc4a2d7f6f1b22b2}
    run: xorw a0, a1.uw<<10, ->a2
    expect: {a2: 0x15bc26f}
  - name: ".uw, shifted by 31"
    given: {a0: 0xc055b004791c76f7, a1: 0x53f6d359898f46cd}
    run: xorw a0, a1.uw<<31, ->a2
    expect: {a2: 0xfffffffff91c76f7}
  - name: ".not, a negative word"
    given: {a0: 0x1a15797a8b481ff9, a1: 0xba587ddb5a91fd0}
    run: xorw a0, a1.not, ->a2
    expect: {a2: 0xffffffffc11effd6}
  - name: ".not, a positive word"
    given: {a0: 0x6806ad8ef33ae8f8, a1: 0xa65916b756f98293}
    run: xorw a0, a1.not<<5, ->a2
    expect: {a2: 0xffffffffd3f54578}
  - name: ".not, shifted by 31"
    given: {a0: 0xb41dc60a3b510d58, a1: 0x3b1435959247cad0}
    run: xorw a0, a1.not<<31, ->a2
    expect: {a2: 0xffffffffbb510d58}
  - name: no modifier, a negative word
    given: {a0: 0x6ddc889cfe38c639, a1: 0x571d1d4fad319687}
    expect: {a2: 0x530950be}
  - name: no modifier, a positive word
    given: {a0: 0xa0125a78f4947f8c, a1: 0xb95b82956116e9b3}
    run: xorw a0, a1<<1, ->a2
    expect: {a2: 0x36b9acea}
  - name: no modifier, shifted by 31
    given: {a0: 0x8592af37d0aa4bcd, a1: 0x406b82a58e2a8719}
    run: xorw a0, a1<<31, ->a2
    expect: {a2: 0x50aa4bcd}
  - name: ".not of 0"
    given: {a0: 0x67ba512e6afaf2a4}
    run: xorw a0, a1.not<<1, ->a2
    expect: {a2: 0xffffffff95050d5a}
  - name: ".not of the smallest"
    given: {a0: 0xc6055c6f0140ee28, a1: 0xffffffff80000000}
    run: xorw a0, a1.not, ->a2
    expect: {a2: 0x7ebf11d7}
- rule: Only low words count, and the result is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x979b970b00000000, a1: 0xb883fe8300000000}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x9d91c03ffffffff, a1: 0x15b1c821ffffffff}
    expect: {a2: 0}
  - name: 0 and -1
    given: {a0: 0xdec2cf4300000000, a1: 0x324df381ffffffff}
    expect: {a2: -1}
  - name: "-1 and 0"
    given: {a0: 0x79183a57ffffffff, a1: 0xacd88bc100000000}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x3187098dffffffff, a1: 0xf2aa688f00000001}
    expect: {a2: -2}
  - name: the largest and 1
    given: {a0: 0x9c7b76a77fffffff, a1: 0xf1805c7700000001}
    expect: {a2: 0x7ffffffe}
  - name: the largest and the smallest
    given: {a0: 0x8a352e857fffffff, a1: 0x7f41c57980000000}
    expect: {a2: -1}
  - name: the smallest and the largest
    given: {a0: 0x68a485580000000, a1: 0xdabc5c0f7fffffff}
    expect: {a2: -1}
  - name: equal upper halves
    given: {a0: 0x8edf654901957fff, a1: 0x9ba331f101958001}
    expect: {a2: 0xfffe}
  - name: positive and negative
    given: {a0: 0xab4968c171f800ef, a1: 0xf72b5b78eb469a1}
    expect: {a2: 0xffffffffff4c694e}
  - name: negative and positive
    given: {a0: 0x42feedbbb1bd4703, a1: 0xc63f2d734eb9f1ce}
    expect: {a2: 0xffffffffff04b6cd}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7ffffffe}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -2}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: 0x7fffffff}
  - name: bit 32 and 1
    given: {a0: 0x100000000, a1: 1}
    expect: {a2: 1}
  - name: 1 and bit 32
    given: {a0: 1, a1: 0x100000000}
    expect: {a2: 1}
  - name: the smallest doubleword twice
    given: {a0: 0x8000000000000000, a1: 0x8000000000000000}
    expect: {a2: 0}
  - name: 0 and the smallest doubleword
    given: {a1: 0x8000000000000000}
    expect: {a2: 0}
