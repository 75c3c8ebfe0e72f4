id: AVS-TLB-IAV-HIDDEN-STATE-001
summary: TLB.IAV among system registers and a reservation
instruction: TLB.IAV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
run: BSTART.SYS FALL; tlb.iav a0; lsrget 0, ->a1
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9a8af9447313fc8f, GLOBAL_PTR: 0x721984cf681acf35}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xcfcd36dd304aa5fe, ETEMP_ACR0: 0x54e7db112c725526, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
