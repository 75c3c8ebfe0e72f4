id: PTO-AVS-AGU-HL-SDI-U-EXEC-001
summary: "HL.SDI.U: elements, lanes"
instruction: HL.SDI.U
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x5a5, memory: {0x5ae: a77dffffffffffff ff7fc6c4}}
    run: hl.sdi.u a0, [a1, 11]
    expect: {memory: {0x5b0: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x653, memory: {0x656: 8032000000000000 0080e39e}}
    run: hl.sdi.u a0, [a1, 5]
    expect: {memory: {0x658: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xf3489b9266c3ce3e, a1: 0x8f7, memory: {0x8fe: c890c1313c996d64 b70c86ee}}
    run: hl.sdi.u a0, [a1, 9]
    expect: {memory: {0x900: 3ecec366929b48f3}}
  - name: their complement
    given: {a0: 0xcb7646d993c31c1, a1: 0x533, memory: {0x526: d2343ecec366929b 48f3c720}}
    run: hl.sdi.u a0, [a1, -11]
    expect: {memory: {0x528: c1313c996d64b70c}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x3f23d84912060e29, a0: 0x5ff, a1: 0x8c0d77fbb0d5b9ac, a2: 0x67a, memory: {0x600: 0b26c39443b5d732, 0x688: 7f056b6032219b1d}}
    run: hl.sdi.u sp, [a0, 1]; hl.sdi.u a1, [a2, 14]
    expect: {memory: {0x600: 290e061249d8233f, 0x688: acb9d5b0fb770d8c}}
