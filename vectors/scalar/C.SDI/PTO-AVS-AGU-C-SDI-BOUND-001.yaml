id: PTO-AVS-AGU-C-SDI-BOUND-001
summary: C.SDI at the limits of its offset and of memory
instruction: C.SDI
origin: avs fill, with the model's results
cases:
- rule: The displacement is sign-extended, then scaled, and the sum wraps
  cases:
  - name: by 0
    given: {a0: 0xad0, t: [0x2f28dca55a279a22], memory: {0xad0: b970e23bff0c6f6f}}
    run: c.sdi t#1, [a0, 0]
    expect: {memory: {0xad0: 229a275aa5dc282f}}
  - name: by -1
    given: {a0: 0x5e8, t: [0x86c85a5b574fd1c1], memory: {0x5e0: 7188e6ce7cd0fd89}}
    run: c.sdi t#1, [a0, -1]
    expect: {memory: {0x5e0: c1d14f575b5ac886}}
  - name: by the largest
    given: {a0: 0x4f0, t: [0xe023385d1be527be], memory: {0x568: 5918ec8d3b9c5ce5}}
    run: c.sdi t#1, [a0, 15]
    expect: {memory: {0x568: be27e51b5d3823e0}}
  - name: by the smallest
    given: {a0: 0x770, t: [0xe29e48512c28c018], memory: {0x6f0: 536be09235c8a67e}}
    run: c.sdi t#1, [a0, -16]
    expect: {memory: {0x6f0: 18c0282c51489ee2}}
- rule: The last bytes that a ring may reach are like any others
  cases:
  - name: the end of memory
    given: {a0: 0xfd0, t: [0x81b15cfc6a73c891], memory: {0xff8: e5f02c17686ef745}}
    run: c.sdi t#1, [a0, 5]
    expect: {memory: {0xff8: 91c8736afc5cb181}}
  - name: the end of an application's memory
    given: {a0: 0xbb8, t: [0xe9ea65a076fdaa7a], ring: 2, memory: {0xbf8: 1317d1f565371a8b}}
    run: c.sdi t#1, [a0, 8]
    expect: {memory: {0xbf8: 7aaafd76a065eae9}}
