id: PTO-AVS-AGU-HL-LDIP-EXEC-001
summary: "HL.LDIP: elements, lanes"
instruction: HL.LDIP
origin: avs fill, with the model's results
given: {a2: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  given: {a1: -91}
  cases:
  - name: the smallest
    given: {a0: 0x4e8, memory: {0x4ce: a80c000000000000 0080ffffffffffff ff7f1f58}}
    run: hl.ldip [a0, -3], ->a1, a2
    expect: {a1: 0x8000000000000000, a2: 0x7fffffffffffffff}
  - name: the largest
    given: {a0: 0x918, memory: {0x8e6: b3e5ffffffffffff ff7f010000000000 008068d6}}
    run: hl.ldip [a0, -6], ->a1, a2
    expect: {a1: 0x7fffffffffffffff, a2: 0x8000000000000001}
  - name: mixed bytes
    given: {a0: 0x608, memory: {0x66e: cf7a1800133ad3f9 91cde7ffecc52c06 6e324602}}
    run: hl.ldip [a0, 13], ->a1, a2
    expect: {a1: 0xcd91f9d33a130018, a2: 0x326e062cc5ecffe7}
  - name: their complement
    given: {a0: 0xa90, memory: {0xa9e: d9e7e7ffecc52c06 6e321800133ad3f9 91cde948}}
    run: hl.ldip [a0, 2], ->a1, a2
    expect: {a1: 0x326e062cc5ecffe7, a2: 0xcd91f9d33a130018}
  - name: zero, from address 0
    given: {a0: -96}
    run: hl.ldip [a0, 12], ->a1, a2
    expect: {a1: 0, a2: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x668, a2: 0x678, memory: {0x600: 31d435670a9731ad a7781379a4bb7eb7, 0x688: 896ab71fbb8d8748 a3177235fecfeda0}}
    run: hl.ldip [sp, -13], ->a0, a1; hl.ldip [a2, 2], ->a3, a4
    expect: {a0: 0xad31970a6735d431, a1: 0xb77ebba4791378a7, a3: 0x48878dbb1fb76a89, a4: 0xa0edcffe357217a3}
