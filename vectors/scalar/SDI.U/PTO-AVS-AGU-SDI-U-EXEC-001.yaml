id: PTO-AVS-AGU-SDI-U-EXEC-001
summary: "SDI.U: elements, lanes"
instruction: SDI.U
origin: avs fill, with the model's results
cases:
- rule: An element is moved lowest byte first, with no other byte, and is extended as the mnemonic says
  cases:
  - name: the smallest
    given: {a0: 0x8000000000000000, a1: 0x8ad, memory: {0x89e: af86ffffffffffff ff7f1b2c}}
    run: sdi.u a0, [a1, -13]
    expect: {memory: {0x8a0: 0000000000000080}}
  - name: the largest
    given: {a0: 0x7fffffffffffffff, a1: 0x938, memory: {0x92e: 099e000000000000 00807368}}
    run: sdi.u a0, [a1, -8]
    expect: {memory: {0x930: ffffffffffffff7f}}
  - name: mixed bytes
    given: {a0: 0xcc9dd914dec9cf38, a1: 0x5d3, memory: {0x5c6: 2e91c7303621eb26 62339f9f}}
    run: sdi.u a0, [a1, -11]
    expect: {memory: {0x5c8: 38cfc9de14d99dcc}}
  - name: their complement
    given: {a0: 0x336226eb213630c7, a1: 0x6bb, memory: {0x6c6: 9cd838cfc9de14d9 9dcc9ff8}}
    run: sdi.u a0, [a1, 13]
    expect: {memory: {0x6c8: c7303621eb266233}}
- rule: An element may lie in any lane of a wide bus
  cases:
  - name: at byte 0 to 8
    given: {sp: 0x21fcd76ddaca1d0f, a0: 0x604, a1: 0xc7bc68a49d21f6f9, a2: 0x684, memory: {0x600: 1bfcb275a374ef07, 0x688: 1f9329181e06a348}}
    run: sdi.u sp, [a0, -4]; sdi.u a1, [a2, 4]
    expect: {memory: {0x600: 0f1dcada6dd7fc21, 0x688: f9f6219da468bcc7}}
