id: AVS-DC-ISW-HIDDEN-STATE-001
summary: DC.ISW among system registers and a reservation
instruction: DC.ISW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, flags: overflow, memory: {0x400: c482133925664ec3}}
run: BSTART.SYS FALL; dc.isw a0; lsrget 0, ->a1; BSTOP
expect: {a1: 0x100}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xebc7c2a52fb56551, GLOBAL_PTR: 0x31709e8a3750358b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xa30960fe679d6714, ETEMP_ACR0: 0x5dc9f7a95456de7d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
