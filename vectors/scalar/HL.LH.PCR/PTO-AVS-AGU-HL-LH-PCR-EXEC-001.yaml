id: PTO-AVS-AGU-HL-LH-PCR-EXEC-001
summary: "HL.LH.PCR: elements, lanes"
instruction: HL.LH.PCR
origin: avs fill, with the model's results
given: {a0: -91}
run: hl.lh.pcr [0x140], ->a0
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {memory: {0x5fe: 430700801e16}}
    expect: {a0: 0xffffffffffff8000}
  - name: the largest
    given: {memory: {0x98e: 2538ff7fed77}}
    run: hl.lh.pcr [0x224], ->a0
    expect: {a0: 0x7fff}
  - name: mixed bytes
    given: {memory: {0x7ea: c51893e32374}}
    run: hl.lh.pcr [0x1bb], ->a0
    expect: {a0: 0xffffffffffffe393}
  - name: their complement
    given: {memory: {0x832: 073b6c1ca36f}}
    run: hl.lh.pcr [0x1cd], ->a0
    expect: {a0: 0x1c6c}
  - name: zero, from address 0
    run: hl.lh.pcr [-64], ->a0
    expect: {a0: 0}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0
    given: {memory: {0x600: c343}}
    expect: {a0: 0x43c3}
  - name: at byte 4
    given: {memory: {0x644: 31c2}}
    run: hl.lh.pcr [0x151], ->a0
    expect: {a0: 0xffffffffffffc231}
  - name: at byte 8
    given: {memory: {0x688: 3b20}}
    run: hl.lh.pcr [0x162], ->a0
    expect: {a0: 0x203b}
  - name: at byte 12
    given: {memory: {0x6cc: 335e}}
    run: hl.lh.pcr [0x173], ->a0
    expect: {a0: 0x5e33}
