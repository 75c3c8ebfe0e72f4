id: PTO-AVS-SYS-ASSERT-EXEC-001
summary: "ASSERT: true assertions"
instruction: ASSERT
origin: avs fill, with the model's results
rule: Any bit that is set passes the assertion
run: BSTART.SYS FALL; assert a0
expect: {}
cases:
- name: bit 0
  given: {a0: 1}
- name: bit 1
  given: {a0: 2}
- name: bit 2
  given: {a0: 4}
- name: bit 3
  given: {a0: 8}
- name: bit 4
  given: {a0: 16}
- name: bit 5
  given: {a0: 32}
- name: bit 6
  given: {a0: 64}
- name: bit 7
  given: {a0: 0x80}
- name: bit 8
  given: {a0: 0x100}
- name: bit 9
  given: {a0: 0x200}
- name: bit 10
  given: {a0: 0x400}
- name: bit 11
  given: {a0: 0x800}
- name: bit 12
  given: {a0: 0x1000}
- name: bit 13
  given: {a0: 0x2000}
- name: bit 14
  given: {a0: 0x4000}
- name: bit 15
  given: {a0: 0x8000}
- name: bit 16
  given: {a0: 0x10000}
- name: bit 17
  given: {a0: 0x20000}
- name: bit 18
  given: {a0: 0x40000}
- name: bit 19
  given: {a0: 0x80000}
- name: bit 20
  given: {a0: 0x100000}
- name: bit 21
  given: {a0: 0x200000}
- name: bit 22
  given: {a0: 0x400000}
- name: bit 23
  given: {a0: 0x800000}
- name: bit 24
  given: {a0: 0x1000000}
- name: bit 25
  given: {a0: 0x2000000}
- name: bit 26
  given: {a0: 0x4000000}
- name: bit 27
  given: {a0: 0x8000000}
- name: bit 28
  given: {a0: 0x10000000}
- name: bit 29
  given: {a0: 0x20000000}
- name: bit 30
  given: {a0: 0x40000000}
- name: bit 31
  given: {a0: 0x80000000}
- name: bit 32
  given: {a0: 0x100000000}
- name: bit 33
  given: {a0: 0x200000000}
- name: bit 34
  given: {a0: 0x400000000}
- name: bit 35
  given: {a0: 0x800000000}
- name: bit 36
  given: {a0: 0x1000000000}
- name: bit 37
  given: {a0: 0x2000000000}
- name: bit 38
  given: {a0: 0x4000000000}
- name: bit 39
  given: {a0: 0x8000000000}
- name: bit 40
  given: {a0: 0x10000000000}
- name: bit 41
  given: {a0: 0x20000000000}
- name: bit 42
  given: {a0: 0x40000000000}
- name: bit 43
  given: {a0: 0x80000000000}
- name: bit 44
  given: {a0: 0x100000000000}
- name: bit 45
  given: {a0: 0x200000000000}
- name: bit 46
  given: {a0: 0x400000000000}
- name: bit 47
  given: {a0: 0x800000000000}
- name: bit 48
  given: {a0: 0x1000000000000}
- name: bit 49
  given: {a0: 0x2000000000000}
- name: bit 50
  given: {a0: 0x4000000000000}
- name: bit 51
  given: {a0: 0x8000000000000}
- name: bit 52
  given: {a0: 0x10000000000000}
- name: bit 53
  given: {a0: 0x20000000000000}
- name: bit 54
  given: {a0: 0x40000000000000}
- name: bit 55
  given: {a0: 0x80000000000000}
- name: bit 56
  given: {a0: 0x100000000000000}
- name: bit 57
  given: {a0: 0x200000000000000}
- name: bit 58
  given: {a0: 0x400000000000000}
- name: bit 59
  given: {a0: 0x800000000000000}
- name: bit 60
  given: {a0: 0x1000000000000000}
- name: bit 61
  given: {a0: 0x2000000000000000}
- name: bit 62
  given: {a0: 0x4000000000000000}
- name: bit 63
  given: {a0: 0x8000000000000000}
- name: in ring 2
  given: {a0: -1, ring: 2}
  run: BSTART.SYS FALL; assert a0; lsrget 0, ->s0
  expect: {s0: 0x100}
