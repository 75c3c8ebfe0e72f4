id: PTO-AVS-AGU-HL-SDIP-U-EXEC-001
summary: "HL.SDIP.U: elements, lanes"
instruction: HL.SDIP.U
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x7fffffffffffffff, a2: 0x67e, memory: {0x67e: 5769ffffffffffff ff7f000000000000 00801648}}
    run: hl.sdip.u a0, a1, [a2, 2]
    expect: {memory: {0x680: 0000000000000080 ffffffffffffff7f}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x8000000000000001, a2: 0x63d, memory: {0x63e: 49b8000000000000 0080feffffffffff ff7fd748}}
    run: hl.sdip.u a0, a1, [a2, 3]
    expect: {memory: {0x640: ffffffffffffff7f 0100000000000080}}
  - name: mixed bytes
    given: {a0: 0xe555d372453d9e9f, a1: 0x1aaa2c8dbac26160, a2: 0x647, memory: {0x63e: 43fc6061c2ba8d2c aa1a9f9e3d4572d3 55e51a88}}
    run: hl.sdip.u a0, a1, [a2, -7]
    expect: {memory: {0x640: 9f9e3d4572d355e5 6061c2ba8d2caa1a}}
  - name: their complement
    given: {a0: 0x1aaa2c8dbac26160, a1: 0xe555d372453d9e9f, a2: 0x6ae, memory: {0x6a6: ea0f9f9e3d4572d3 55e56061c2ba8d2c aa1a4d19}}
    run: hl.sdip.u a0, a1, [a2, -6]
    expect: {memory: {0x6a8: 6061c2ba8d2caa1a 9f9e3d4572d355e5}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0xbba8d2029b1ea6cc, a0: 0x6c8eda257c771c65, a1: 0x601, a2: 0x58c814faed453002, a3: 0x2a2d22af8eb564bc, a4: 0x68c, memory: {0x600: 43324caffbda564d af7e017ffb2d4375, 0x688: 4bfd74e24b94baaa 07d9d96ec42b4266}}
    run: hl.sdip.u sp, a0, [a1, -1]; hl.sdip.u a2, a3, [a4, -4]
    expect: {memory: {0x600: cca61e9b02d2a8bb 651c777c25da8e6c, 0x688: 023045edfa14c858 bc64b58eaf222d2a}}
