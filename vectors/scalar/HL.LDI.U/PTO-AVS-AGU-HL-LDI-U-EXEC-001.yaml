id: PTO-AVS-AGU-HL-LDI-U-EXEC-001
summary: "HL.LDI.U: elements, lanes"
instruction: HL.LDI.U
origin: avs fill, with the model's results
given: {a1: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x667, memory: {0x65e: b72d000000000000 0080c2a0}}
    run: hl.ldi.u [a0, -7], ->a1
    expect: {a1: 0x8000000000000000}
  - name: the largest
    given: {a0: 0xa29, memory: {0xa1e: c7f2ffffffffffff ff7f9816}}
    run: hl.ldi.u [a0, -9], ->a1
    expect: {a1: 0x7fffffffffffffff}
  - name: mixed bytes
    given: {a0: 0x4dc, memory: {0x4d6: b3cf585c82c0fe50 95e24daf}}
    run: hl.ldi.u [a0, -4], ->a1
    expect: {a1: 0xe29550fec0825c58}
  - name: their complement
    given: {a0: 0x44b, memory: {0x446: c8eca7a37d3f01af 6a1ddb34}}
    run: hl.ldi.u [a0, -3], ->a1
    expect: {a1: 0x1d6aaf013f7da3a7}
  - name: zero, from address 0
    given: {a0: 14}
    run: hl.ldi.u [a0, -14], ->a1
    expect: {a1: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x5f3, a1: 0x67b, memory: {0x600: 7fdb2fba321a68da, 0x688: e5927bb58c5ff224}}
    run: hl.ldi.u [sp, 13], ->a0; hl.ldi.u [a1, 13], ->a2
    expect: {a0: 0xda681a32ba2fdb7f, a2: 0x24f25f8cb57b92e5}
