id: PTO-AVS-SCALAR-ORW-MODIFIER-001
summary: ORW with each modifier and shift, and with none
instruction: ORW
origin: avs fill, with the model's results
given: {a2: -91}
run: orw a0, a1, ->a2
cases:
- rule: SrcR is modified as a whole register, and then shifted left
  cases:
  - name: ".sw, a negative word"
    given: {a1: 0x1873595387da19b7}
    run: orw a0, a1.sw, ->a2
    expect: {a2: 0xffffffff87da19b7}
  - name: ".sw, a positive word"
    given: {a1: 0xe21822b94d588630}
    run: orw a0, a1.sw<<10, ->a2
    expect: {a2: 0x6218c000}
  - name: ".sw, shifted by 31"
    given: {a0: 0x9c2257d0aeee0777, a1: 0xdc2c211a7563e24}
    run: orw a0, a1.sw<<31, ->a2
    expect: {a2: 0xffffffffaeee0777}
  - name: ".uw, a negative word"
    given: {a1: 0xbefbdab9c5ef535}
    run: orw a0, a1.uw, ->a2
    expect: {a2: 0xffffffff9c5ef535}
  - name: ".uw, a positive word"
    given: {a1: 0xc5367bdf6731ef9b}
    run: orw a0, a1.uw<<29, ->a2
    expect: {a2: 0x60000000}
  - name: ".uw, shifted by 31"
    given: {a0: 0x87cf9299675c35af, a1: 0x4244592f8d05e46f}
    run: orw a0, a1.uw<<31, ->a2
    expect: {a2: 0xffffffffe75c35af}
  - name: ".not, a negative word"
    given: {a1: 0x110ae281b9584f1c}
    run: orw a0, a1.not, ->a2
    expect: {a2: 0x46a7b0e3}
  - name: ".not, a positive word"
    given: {a1: 0xbbd0285370ce0c66}
    run: orw a0, a1.not<<26, ->a2
    expect: {a2: 0x64000000}
  - name: ".not, shifted by 31"
    given: {a0: 0x4b3c849ff921b735, a1: 0x139c03b792abb2fd}
    run: orw a0, a1.not<<31, ->a2
    expect: {a2: 0xfffffffff921b735}
  - name: no modifier, a negative word
    given: {a1: 0x6f88a259b3f5f445}
    expect: {a2: 0xffffffffb3f5f445}
  - name: no modifier, a positive word
    given: {a1: 0x93971aa161a978a9}
    run: orw a0, a1<<26, ->a2
    expect: {a2: 0xffffffffa4000000}
  - name: no modifier, shifted by 31
    given: {a0: 0xe1a195aa461d72da, a1: 0x57d941f198ee0317}
    run: orw a0, a1<<31, ->a2
    expect: {a2: 0xffffffffc61d72da}
  - name: ".not of 0"
    given: {a0: 0xc8d9195b69ee61ec}
    run: orw a0, a1.not<<1, ->a2
    expect: {a2: -2}
  - name: ".not of the smallest"
    given: {a0: 0x30c28d3ff3877a2e, a1: 0xffffffff80000000}
    run: orw a0, a1.not, ->a2
    expect: {a2: -1}
- rule: Only low words count, and the result is sign-extended
  cases:
  - name: zeros
    given: {a0: 0x8716b73b00000000, a1: 0xac634d8700000000}
    expect: {a2: 0}
  - name: all ones
    given: {a0: 0x5504c0c1ffffffff, a1: 0x46c56a1dffffffff}
    expect: {a2: -1}
  - name: 0 and -1
    given: {a0: 0xe4034fbd00000000, a1: 0x6d766d89ffffffff}
    expect: {a2: -1}
  - name: "-1 and 0"
    given: {a0: 0x177d0e6fffffffff, a1: 0xe3a7633d00000000}
    expect: {a2: -1}
  - name: "-1 and 1"
    given: {a0: 0x1e96eb41ffffffff, a1: 0x9d8b5ab100000001}
    expect: {a2: -1}
  - name: the largest and 1
    given: {a0: 0xc7b595a37fffffff, a1: 0xb1ad919300000001}
    expect: {a2: 0x7fffffff}
  - name: the largest and the smallest
    given: {a0: 0x8f0c02337fffffff, a1: 0x38ffacd580000000}
    expect: {a2: -1}
  - name: the smallest and the largest
    given: {a0: 0x6aea90ad80000000, a1: 0xdcadf2137fffffff}
    expect: {a2: -1}
  - name: equal upper halves
    given: {a0: 0xfcb95f0726677fff, a1: 0xa80deee926678001}
    expect: {a2: 0x2667ffff}
  - name: positive and negative
    given: {a0: 0xdab7324153929ab3, a1: 0x1efa7e67b511aade}
    expect: {a2: 0xfffffffff793baff}
  - name: negative and positive
    given: {a0: 0xe95b09390cf34bc, a1: 0xc24116a545a9a18d}
    expect: {a2: 0xffffffffd5efb5bd}
  - name: a carry into bit 31
    given: {a0: 0x7fffffff, a1: 1}
    expect: {a2: 0x7fffffff}
  - name: a carry out of bit 31
    given: {a0: 0xffffffff, a1: 1}
    expect: {a2: -1}
  - name: bit 31 twice
    given: {a0: 0x80000000, a1: 0x80000000}
    expect: {a2: 0xffffffff80000000}
  - name: the smallest word and -1
    given: {a0: 0xffffffff80000000, a1: -1}
    expect: {a2: -1}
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
