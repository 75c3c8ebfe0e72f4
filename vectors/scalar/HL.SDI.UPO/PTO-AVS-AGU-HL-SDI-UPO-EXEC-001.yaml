id: PTO-AVS-AGU-HL-SDI-UPO-EXEC-001
summary: "HL.SDI.UPO: elements, lanes"
instruction: HL.SDI.UPO
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x608, memory: {0x606: 60eaffffffffffff ff7f5744}}
    run: hl.sdi.upo a0, [a1, 1], ->a2
    expect: {a2: 0x609, memory: {0x608: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x740, memory: {0x73e: 825d000000000000 00808a11}}
    run: hl.sdi.upo a0, [a1, 7], ->a2
    expect: {a2: 0x747, memory: {0x740: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xdc9b37c8708cdfd0, a1: 0xa08, memory: {0xa06: f6932f20738f37c8 642388d7}}
    run: hl.sdi.upo a0, [a1, 11], ->a2
    expect: {a2: 0xa13, memory: {0xa08: d0df8c70c8379bdc}}
  - name: their complement
    given: {a0: 0x2364c8378f73202f, a1: 0x550, memory: {0x54e: e2e3d0df8c70c837 9bdc8b36}}
    run: hl.sdi.upo a0, [a1, -2], ->a2
    expect: {a2: 0x54e, memory: {0x550: 2f20738f37c86423}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0xcf97dbd504c5fd33, a0: 0x600, a2: 0x710bf9849633715, a3: 0x688, memory: {0x600: 53888fbd448d6eff, 0x688: cbdcb845d7d9369a}}
    run: hl.sdi.upo sp, [a0, -11], ->a1; hl.sdi.upo a2, [a3, -11], ->a4
    expect: {a1: 0x5f5, a4: 0x67d, memory: {0x600: 33fdc504d5db97cf, 0x688: 1537634998bf1007}}
