id: PTO-AVS-SYS-C-EBREAK-ZERO-001
summary: "C.EBREAK: untagged"
instruction: C.EBREAK
origin: avs fill, with the model's results
rule: A tag of zero is a breakpoint like any other
breaks: no-breakpoint
run: BSTART.SYS FALL; c.ebreak 0
cases:
- name: in ring 0
  expect: {fault: SoftwareBreakpoint}
- name: in ring 2
  given: {ring: 2}
  expect: {fault: SoftwareBreakpoint, ring: 1}
- name: with a vector
  given: {a0: 0xa1e, a1: 0xa10}
  run: BSTART.SYS FALL; ssrset a0, EVBASE_ACR0; hl.ssrset a1, EVBASE_ACR1; ssrset a2, CORE_STATE; c.ebreak 0
  expect: {fault: SoftwareBreakpoint, tpc: 0xa1e}
