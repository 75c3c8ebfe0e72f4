id: PTO-AVS-BLOCK-B-HINT-TRACE-LIFECYCLE-001
summary: "B.HINT: traces"
instruction: B.HINT
origin: avs fill, with the model's results
rule: A trace hint commits the open bundle, and opens an empty standard one whose one hint it is
run: B.HINT TRACE.begin; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
expect: {fault: BundleControl}
cases:
- name: begin at a high address
  given: {tpc: 0x8000000000000000}
  expect:
  - {s0: 0x8000000000000000, s1: 0x8000000000000004, s2: 0x80}
  - {s0: 0x8000000000000000, s1: 0x8000000000000004}
- name: begin commits a tile bundle
  given: {a0: 0xa473f5a045eb003b}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; B.HINT TRACE.begin
  expect: {tiles: {T#1: S16 | 59 60 61}}
- name: begin opens
  expect:
  - {s0: 0x100, s1: 0x104, s2: 0x80}
  - {s0: 0x100, s1: 0x104}
- name: begin is ended by a stop
  run: B.HINT TRACE.begin; B.CATR aq; BSTOP
  expect: {}
- name: begin follows a body
  run: BSTART.SYS FALL; B.CATR far; csel zero, zero, zero, ->zero; B.HINT TRACE.begin; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: begin cannot commit
  breaks: reduction-applies
  run: BSTART.STD FALL; B.CATR dr; B.HINT TRACE.begin
- name: begin after an odd target
  breaks: successor-even
  run: BSTART DIRECT, 8; c.movi 9, ->a0; setc.tgt a0; B.HINT TRACE.begin
  expect: {fault: InstructionPC, address: 0x9, a0: 9}
- name: begin after B.CATR trap
  breaks: no-post-commit-trap
  run: BSTART.STD FALL; B.CATR trap; B.HINT TRACE.begin
  expect: {fault: BundlePostCommit}
- name: begin and another hint
  breaks: one-hint
  run: B.HINT TRACE.begin; B.HINT BR.likely, TEMP.hot, 4
- name: end at a high address
  given: {tpc: 0x8000000000000000}
  run: &run1 B.HINT TRACE.end; lsrget 0, ->s0; lsrget 1, ->s1; lsrget 2, ->s2
  expect:
  - {s0: 0x8000000000000000, s1: 0x8000000000000004, s2: 0x80}
  - {s0: 0x8000000000000000, s1: 0x8000000000000004}
- name: end commits a tile bundle
  given: {a0: 0x41631d53a747ffca}
  run: BSTART.SFU TCI, S16; C.B.DIMI 3, 1, 4; B.IOR a0, a1; B.IOT mask=1111, <last>, ->T<128B>; B.HINT TRACE.end
  expect: {tiles: {T#1: S16 | -54 -53 -52}}
- name: end opens
  run: *run1
  expect:
  - {s0: 0x100, s1: 0x104, s2: 0x80}
  - {s0: 0x100, s1: 0x104}
- name: end is ended by a stop
  run: B.HINT TRACE.end; B.CATR aq; BSTOP
  expect: {}
- name: end follows a body
  run: BSTART.SYS FALL; B.CATR far; csel zero, zero, zero, ->zero; B.HINT TRACE.end; lsrget 2, ->s2
  expect:
  - {s2: 0x80}
  - {}
- name: end cannot commit
  breaks: reduction-applies
  run: BSTART.STD FALL; B.CATR dr; B.HINT TRACE.end
- name: end after an odd target
  breaks: successor-even
  run: BSTART DIRECT, 8; c.movi 9, ->a0; setc.tgt a0; B.HINT TRACE.end
  expect: {fault: InstructionPC, address: 0x9, a0: 9}
- name: end after B.CATR trap
  breaks: no-post-commit-trap
  run: BSTART.STD FALL; B.CATR trap; B.HINT TRACE.end
  expect: {fault: BundlePostCommit}
- name: end and another hint
  breaks: one-hint
  run: B.HINT TRACE.end; B.HINT BR.likely, TEMP.hot, 4
