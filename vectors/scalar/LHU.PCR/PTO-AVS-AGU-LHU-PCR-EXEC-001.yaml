id: PTO-AVS-AGU-LHU-PCR-EXEC-001
summary: "LHU.PCR: elements, lanes"
instruction: LHU.PCR
origin: avs fill, with the model's results
given: {a0: -91}
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x99e: f4e1008056cd}}
    run: lhu.pcr [0x228], ->a0
    expect: {a0: 0x8000}
  - name: the largest
    given: {memory: {0x91e: e30eff7f5c73}}
    run: lhu.pcr [0x208], ->a0
    expect: {a0: 0x7fff}
  - name: mixed bytes
    given: {memory: {0x83e: 1f2390c2adb7}}
    run: lhu.pcr [0x1d0], ->a0
    expect: {a0: 0xc290}
  - name: their complement
    given: {memory: {0x7aa: c9106f3dbc14}}
    run: lhu.pcr [0x1ab], ->a0
    expect: {a0: 0x3d6f}
  - name: zero, from address 0
    run: lhu.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: 9bd1}}
    run: lhu.pcr [0x140], ->a0
    expect: {a0: 0xd19b}
  - name: at byte 4
    given: {memory: {0x644: ed3f}}
    run: lhu.pcr [0x151], ->a0
    expect: {a0: 0x3fed}
  - name: at byte 8
    given: {memory: {0x688: b780}}
    run: lhu.pcr [0x162], ->a0
    expect: {a0: 0x80b7}
  - name: at byte 12
    given: {memory: {0x6cc: 8fc8}}
    run: lhu.pcr [0x173], ->a0
    expect: {a0: 0xc88f}
