id: PTO-AVS-AGU-SD-U-EXEC-001
summary: "SD.U: elements, lanes"
instruction: SD.U
origin: avs fill, with the model's results
run: sd.u a0, [a1, a2]
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x60a, a2: 14, memory: {0x616: 0172ffffffffffff ff7fef57}}
    expect: {memory: {0x618: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x54e, a2: -6, memory: {0x546: 5f5f000000000000 00808a61}}
    expect: {memory: {0x548: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xf8aeeadd6c07fa73, a1: 0xa1d, a2: 3, memory: {0xa1e: acbd8c05f8932215 51076d80}}
    expect: {memory: {0xa20: 73fa076cddeaaef8}}
  - name: their complement
    given: {a0: 0x751152293f8058c, a1: 0x723, a2: 13, memory: {0x72e: 9ade73fa076cddea aef8ecf0}}
    expect: {memory: {0x730: 8c05f89322155107}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x34414c3a76b4e610, a0: 0x5f8, a1: 8, a2: 0x78b0637ecddf82b4, a3: 0x692, a4: -10, memory: {0x600: 735ccd0d4e7694b8, 0x688: 67ea26d38b81c87f}}
    run: sd.u sp, [a0, a1]; sd.u a2, [a3, a4]
    expect: {memory: {0x600: 10e6b4763a4c4134, 0x688: b482dfcd7e63b078}}
